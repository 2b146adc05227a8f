#include "physics/playback_actions.h"

#include "app/background.h"
#include "app/context.h"
#include "furiko/tuning/retime.h"
#include "look/text.h"
#include "physics/terms.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace furiko {

PlaybackActions::PlaybackActions(Context &context, QWidget *window)
    : QObject(window)
    , pause(makeAction(this, tr("Pa&use"), {tr("K")}, "pause"))
    , step(makeAction(this, tr("Step One &Frame"), {tr("L")}, "step"))
    , physics(makeAction(this, tr("&Physics"), {tr("Ctrl+Shift+P")}, "physics"))
    , idle(makeAction(this, tr("&Idle Motion"), {tr("Ctrl+Shift+I")}, "idle"))
    , follow(makeAction(this, tr("Follow the &Mouse"), {tr("Ctrl+Shift+M")}, "follow"))
    , still(makeAction(this, tr("&Still the Pendulums"), {tr("Ctrl+.")}, "still"))
    , resetPose(makeAction(this, tr("&Reset Pose"), {tr("Ctrl+R")}, "reset"))
    , rateMenu(new QMenu(tr("Frame R&ate"), window))
    , speedMenu(new QMenu(tr("Spee&d"), window))
    , m_context(context)
{
    for (QAction *action : {physics, idle, follow})
        action->setCheckable(true);
    Playback *playback = &context.playback;
    connect(pause, &QAction::triggered, this, [=, this] {
        playback->control()->setPaused(!playback->player().isPaused());
        refresh();
    });
    connect(step, &QAction::triggered, playback, &Playback::stepFrame);
    connect(physics, &QAction::triggered, playback, [=](bool on) { playback->control()->setPhysicsOn(on); });
    connect(idle, &QAction::triggered, playback, [=](bool on) { playback->control()->setIdleOn(on); });
    connect(follow, &QAction::triggered, playback, &Playback::setFollowsMouse);
    connect(still, &QAction::triggered, playback, [=] { playback->control()->still(); });
    connect(resetPose, &QAction::triggered, playback, [=] { playback->control()->resetPose(); });
    connect(playback, &Playback::framePlayed, this, &PlaybackActions::refresh);
    connect(rateMenu, &QMenu::aboutToShow, this, &PlaybackActions::fillRateMenu);
    fillRateMenu();
    fillSpeedMenu();
    refresh();
}

QToolButton *PlaybackActions::makeRateButton(bool compact)
{
    QToolButton *button = textButton({});
    button->setAccessibleName(tr("Frame rate"));
    button->setToolTip(plainTip(tr("Frame rate (Fps): the preview and the exported physics both run at it")));
    attachMenu(button, rateMenu);
    const auto showRate = [this, button, compact] {
        const float fps = m_context.session.document().fps;
        button->setText(!compact              ? Terms::frameRate(fps)
                        : fps == unlimitedFps ? QStringLiteral("∞")
                                              : shortNumber(fps, 0));
    };
    connect(&m_context.session, &Session::changed, button, showRate);
    showRate();
    return button;
}

QToolButton *PlaybackActions::makeSpeedButton()
{
    QToolButton *button = textButton(speedMenu->actions().front()->text());
    button->setAccessibleName(tr("Speed"));
    button->setToolTip(tr("Slow motion"));
    attachMenu(button, speedMenu);
    connect(speedMenu, &QMenu::triggered, button,
            [button](const QAction *action) { button->setText(action->text()); });
    return button;
}

void PlaybackActions::fillSpeedMenu()
{
    auto *group = new QActionGroup(this);
    for (const double speed : {1.0, 0.5, 0.25, 0.1}) {
        QAction *action = speedMenu->addAction(tr("%1×").arg(speed), this,
                                               [this, speed] { m_context.playback.setSpeed(speed); });
        action->setCheckable(true);
        action->setChecked(speed == m_context.playback.speed());
        group->addAction(action);
    }
}

void PlaybackActions::fillRateMenu()
{
    rateMenu->clear();
    const float present = m_context.session.document().fps;
    bool listed = false;
    for (const float fps : {30.0f, 60.0f, 90.0f, 120.0f, unlimitedFps}) {
        QAction *action = rateMenu->addAction(Terms::frameRate(fps), this, [this, fps] { setRate(fps); });
        action->setCheckable(true);
        action->setChecked(fps == present);
        listed |= fps == present;
    }
    QAction *other =
        rateMenu->addAction(listed ? tr("Other…") : tr("Other (%1)…").arg(Terms::frameRate(present)), this,
                            &PlaybackActions::askRate);
    other->setCheckable(true);
    other->setChecked(!listed);
}

void PlaybackActions::setRate(float fps)
{
    const Document document = m_context.session.committed();
    const float present = document.fps == unlimitedFps ? assumedFps : document.fps;
    std::optional<int> answer = 1;
    if (fps != unlimitedFps && fps != present && !document.groups.empty()) {
        answer = ask(rateMenu->parentWidget(), tr("Keep the feel at %1?").arg(Terms::frameRate(fps)),
                     tr("The same values swing differently at another rate. Furiko can refit every group so "
                        "that it moves as it does at %1.")
                         .arg(Terms::frameRate(present)),
                     {{tr("Refit the Groups"), QMessageBox::AcceptRole},
                      {tr("Only Change the Rate"), QMessageBox::ActionRole}});
    }
    if (answer == 0)
        refitFor(fps);
    else if (answer == 1)
        m_context.session.commit(tr("Change Frame Rate"), setFps(document, fps));
}

void PlaybackActions::refitFor(float fps)
{
    const std::optional<Retiming> retiming =
        computeInBackground(rateMenu->parentWidget(), tr("Refitting the groups…"),
                            [document = m_context.session.committed(), fps](Progress &progress) {
                                return retime(document, fps, progress);
                            });
    if (!retiming)
        return;
    m_context.session.commit(tr("Change Frame Rate and Refit"), retiming->document);

    for (const Retiming::Outcome &outcome : retiming->groups) {
        const QString name = toQString(retiming->document.find(outcome.key)->group->label());
        const QString error = shortNumber(100 * outcome.error, 0);
        m_context.log.add(
            Severity::Notice,
            outcome.isRefitted
                ? tr("“%1” is within %2% of its old swing, and would have been %3% off.")
                      .arg(name, error, shortNumber(100 * outcome.unfitted, 0))
                : tr("“%1” is left alone, %2% off its old swing, as no refit did better.").arg(name, error));
    }
    const auto refitted =
        static_cast<int>(std::ranges::count(retiming->groups, true, &Retiming::Outcome::isRefitted));
    m_context.log.add(Severity::Notice, tr("Refitted %1 of %n group(s). The Log has each one.", nullptr,
                                           static_cast<int>(retiming->groups.size()))
                                            .arg(refitted));
}

void PlaybackActions::askRate()
{
    const int present = qRound(m_context.session.document().fps);
    bool accepted = false;
    const int fps =
        QInputDialog::getInt(rateMenu->parentWidget(), tr("Frame Rate"), tr("Frames a second, from 1 to 240"),
                             present > 0 ? present : 60, 1, 240, 1, &accepted);
    if (accepted)
        setRate(static_cast<float>(fps));
}

void PlaybackActions::refresh()
{
    if (const bool paused = m_context.playback.player().isPaused(); paused != pause->data().toBool()) {
        pause->setData(paused);
        relabel(pause, paused ? tr("P&lay") : tr("Pa&use"), paused ? "play" : "pause");
    }
    physics->setChecked(m_context.playback.player().physicsOn());
    idle->setChecked(m_context.playback.player().idleOn());
    follow->setChecked(m_context.playback.followsMouse());
}

} // namespace furiko
