#include "tracking/link_section.h"

#include "app/settings.h"
#include "furiko/tuning/person_motion.h"
#include "look/text.h"
#include "session/take_selector.h"
#include "tracking/port_field.h"
#include "tracking/vts_link.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace furiko {

LinkSection::LinkSection(Session &session, TakeSelector &takes, QAction *install)
    : Section(tr("Live link"), QStringLiteral("link"))
    , m_takes(takes)
    , m_link(new VtsLink(session))
{
    m_link->setParent(this);
    const auto button = [](const QString &text, const QString &tip) {
        QToolButton *made = textButton(text);
        made->setAutoRaise(false);
        made->setToolTip(plainTip(tip));
        return made;
    };
    QToolButton *connecting = button({}, tr("To the VTube Studio on this computer"));
    QToolButton *restore =
        button(tr("Restore the Original"), tr("Put back the physics that VTube Studio had before Sync"));
    QToolButton *play = button(tr("Play the Take There"),
                               tr("Play the chosen motion in VTube Studio, and lay its swing over Furiko's"));
    QToolButton *installing = textButton(tr("Install"));
    auto *port = new PortField(tr("VTube Studio's port"), settings::vtsPort());
    auto *sync = new QCheckBox(tr("Sync"));
    QLabel *state = hintLabel({});
    auto *trouble = new Banner;
    port->setPlaceholderText(tr("auto"));
    sync->setToolTip(
        plainTip(tr("Write each edit into VTube Studio's copy of the model, and reload it there")));
    installing->setToolTip(install->toolTip());
    state->setAccessibleName(tr("Link state"));
    state->hide();
    addTool(installing);
    auto *connected = new QWidget;
    connected->setLayout(columnOf({rowOf({sync, nullptr, restore}), rowOf({play, nullptr})}));
    setBody(
        columnOf({rowOf({plainLabel(tr("Port")), port, nullptr, connecting}), connected, state, trouble}));

    connect(connecting, &QToolButton::clicked, this, [=, this] {
        settings::setVtsPort(port->port().value_or(0));
        m_link->isConnected() ? m_link->disconnectFrom() : m_link->connectTo(port->port());
    });
    connect(port, &QLineEdit::returnPressed, connecting, &QToolButton::click);
    connect(installing, &QToolButton::clicked, install, &QAction::trigger);
    connect(install, &QAction::triggered, trouble, &Banner::dismiss);
    connect(sync, &QCheckBox::clicked, m_link, &VtsLink::setSyncs);
    connect(restore, &QToolButton::clicked, m_link, &VtsLink::restoreOriginal);
    connect(play, &QToolButton::clicked, this, &LinkSection::playTake);
    connect(m_link, &VtsLink::measured, this, [this](const Shared<Take> &take, float percent) {
        m_takes.setMeasured({take, percent});
        emit timelineWanted();
    });
    connect(m_link, &VtsLink::said, this, [=](const QString &text) {
        trouble->dismiss();
        state->setText(text);
        state->setVisible(!text.isEmpty());
    });
    connect(m_link, &VtsLink::failed, this,
            [=, &session](const Diagnostic &why, bool endsSync, const std::function<void()> &retry) {
                state->hide();
                if (why.message == cancelledByUser)
                    return;
                const QString text = (endsSync ? tr("%1. Sync is now off.") : tr("%1.")).arg(wording(why));
                trouble->tell(Severity::Warning, text,
                              retry ? QList<Banner::Offer>{{tr("Overwrite"), retry}}
                                    : QList<Banner::Offer>());
                session.tell(Severity::Warning, text);
            });

    const auto refresh = [=, this, &session] {
        const bool hasModel = session.committed().loadedModel();
        connecting->setText(m_link->isConnected() ? tr("Disconnect") : tr("Connect"));
        connecting->setEnabled(!m_link->isBusy());
        port->setEnabled(!m_link->isConnected());
        connected->setVisible(m_link->isConnected());
        installing->setEnabled(hasModel);
        sync->setChecked(m_link->syncs());
        sync->setEnabled(hasModel);
        restore->setEnabled(!m_link->isBusy() && hasModel);
        play->setEnabled(!m_link->isBusy());
    };
    connect(m_link, &VtsLink::changed, this, refresh);
    connect(&session, &Session::historyChanged, this, refresh);
    refresh();
}

/// Only a face can be played there, so any other take gives way to Talking.
void LinkSection::playTake()
{
    if (!m_takes.isOfFace())
        m_takes.playTest(personMotionNames.front());
    m_link->play(m_takes.choice());
}

} // namespace furiko
