#include "physics/frame_rate_menu.h"

#include "actions/action_registry.h"
#include "furiko/tuning/measures.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/terms.h"

#include "furiko/commands/group_commands.h"
#include "furiko/commands/tuning_commands.h"
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace furiko {

FrameRateMenu::FrameRateMenu(ActionRegistry &actions, Session &session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
    , m_menu(actions.addMenu("physics.frameRate", tr("Frame R&ate")))
{
    connect(m_menu, &QMenu::aboutToShow, this, &FrameRateMenu::fill);
    fill();
}

void FrameRateMenu::fill()
{
    m_menu->clear();
    const float present = m_session.document().fps;
    bool listed = false;
    for (const float fps : {30.0f, 60.0f, 90.0f, 120.0f, unlimitedFps}) {
        QAction *action = m_menu->addAction(Terms::frameRate(fps), this, [this, fps] { setRate(fps); });
        action->setCheckable(true);
        action->setChecked(fps == present);
        listed |= fps == present;
    }
    QAction *other =
        m_menu->addAction(listed ? tr("Other…") : tr("Other (%1)…").arg(Terms::frameRate(present)), this,
                          &FrameRateMenu::askRate);
    other->setCheckable(true);
    other->setChecked(!listed);
}

void FrameRateMenu::askRate()
{
    const float present = m_session.document().fps;
    auto *dialog = new QInputDialog(m_window);
    dialog->setWindowTitle(tr("Frame Rate"));
    dialog->setLabelText(tr("Frames a second, from 1 to 240"));
    dialog->setIntRange(qRound(leastRetimedFps), qRound(mostRetimedFps));
    dialog->setIntValue(qRound(present == unlimitedFps ? assumedFps : present));
    openDialog(dialog, [this, dialog] { setRate(static_cast<float>(dialog->intValue())); });
}

void FrameRateMenu::setRate(float fps)
{
    const Document &document = m_session.committed();
    const float present = document.fps == unlimitedFps ? assumedFps : document.fps;
    const auto change = [this, fps] { m_session.run(ConfigurePhysics{.fps = fps}); };
    const auto refit = [this, fps](bool rewires) {
        m_session.run(Retime{.fps = fps, .rewires = rewires},
                      std::bind_front(&FrameRateMenu::tellRefit, this));
    };
    if (fps == unlimitedFps || fps == present || document.groups.empty())
        return change();
    ask(m_window, tr("Keep the feel at %1?").arg(Terms::frameRate(fps)),
        tr("The same values swing differently at another rate. Furiko can refit every group so that it moves "
           "as it does at %1.")
                .arg(Terms::frameRate(present))
            + "\n\n" + tr("Rewiring comes closer still, but a group may gain inputs, outputs and a segment."),
        {{tr("Refit the Groups"), QMessageBox::AcceptRole, [=] { refit(false); }},
         {tr("Refit and Rewire"), QMessageBox::ActionRole, [=] { refit(true); }},
         {tr("Only Change the Rate"), QMessageBox::ActionRole, change}});
}

void FrameRateMenu::tellRefit(const std::vector<Retiming::Outcome> &groups)
{
    const auto percent = [](float share) {
        return std::isfinite(share) ? shortNumber(100 * share, 0) : QStringLiteral("∞");
    };
    for (const Retiming::Outcome &group : groups) {
        const QString name = toQString(m_session.committed().find(group.key)->group->label());
        m_session.tell(
            group.isRefitted
                ? tr("“%1” is within %2% of its old swing in gentle motion and %3% in wild motion. It would "
                     "have been up to %4% off.")
                      .arg(name, percent(group.errors[0]), percent(group.errors[1]), percent(group.unfitted))
                : tr("“%1” is left alone, %2% off its old swing, as no refit did better.")
                      .arg(name, percent(group.error)));
    }
    m_session.tell(
        tr("Refitted %1 of %n group(s). The Log has each one.", nullptr, static_cast<int>(groups.size()))
            .arg(std::ranges::count(groups, true, &Retiming::Outcome::isRefitted)));
}

QToolButton *makeRateButton(const ActionRegistry &actions, const Session &session)
{
    QToolButton *button = textButton({});
    button->setAccessibleName(FrameRateMenu::tr("Frame rate"));
    button->setToolTip(
        plainTip(FrameRateMenu::tr("Frame rate (Fps): the preview and the exported physics both run at it")));
    attachMenu(button, actions.menu("physics.frameRate"));
    const auto showRate = [&session, button] {
        const float fps = session.document().fps;
        button->setText(fps == unlimitedFps ? QStringLiteral("∞") : shortNumber(fps, 0));
    };
    QObject::connect(&session, &Session::changed, button, showRate);
    showRate();
    return button;
}

} // namespace furiko
