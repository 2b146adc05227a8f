#include "timeline/playback_actions.h"

#include "actions/action_registry.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace furiko {

PlaybackActions::PlaybackActions(ActionRegistry &actions, Playback &playback, QObject *parent)
    : QObject(parent)
    , m_playback(playback)
    , m_pause(actions.add("preview.pause", tr("Pa&use"), {{"K"}}, "pause"))
    , m_physics(actions.add("preview.physics", tr("&Physics"), {{"Ctrl+Shift+P"}}, "physics"))
    , m_idle(actions.add("preview.idle", tr("&Idle Motion"), {{"Ctrl+Shift+I"}}, "idle"))
    , m_follow(actions.add("preview.follow", tr("Follow the &Mouse"), {{"Ctrl+Shift+M"}}, "follow"))
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    for (QAction *action : {m_physics, m_idle, m_follow})
        action->setCheckable(true);
    on(m_pause, [this] {
        m_playback.control()->setPaused(!m_playback.player().isPaused());
        refresh();
    });
    on(m_physics, [this](bool isOn) { m_playback.control()->setPhysicsOn(isOn); });
    on(m_idle, [this](bool isOn) { m_playback.control()->setIdleOn(isOn); });
    on(m_follow, [this](bool isOn) { m_playback.setFollowsMouse(isOn); });
    on(actions.add("preview.step", tr("Step One &Frame"), {{"L"}}, "step"),
       [this] { m_playback.stepFrame(); });
    on(actions.add("preview.still", tr("&Still the Pendulums"), {{"Ctrl+."}}, "still"),
       [this] { m_playback.control()->still(); });
    on(actions.add("preview.resetPose", tr("&Reset Pose"), {{"Ctrl+R"}}, "reset"),
       [this] { m_playback.control()->resetPose(); });
    addSpeeds(actions);

    connect(&playback, &Playback::framePlayed, this, &PlaybackActions::refresh);
    refresh();
}

void PlaybackActions::addSpeeds(ActionRegistry &actions)
{
    QMenu *speedMenu = actions.addMenu("preview.speed", tr("Spee&d"));
    auto *group = new QActionGroup(this);
    for (const double speed : {1.0, 0.5, 0.25, 0.1}) {
        QAction *action =
            speedMenu->addAction(tr("%1×").arg(speed), this, [this, speed] { m_playback.setSpeed(speed); });
        action->setCheckable(true);
        action->setChecked(speed == m_playback.speed());
        group->addAction(action);
    }
}

void PlaybackActions::refresh()
{
    if (const bool paused = m_playback.player().isPaused(); paused != m_pause->data().toBool()) {
        m_pause->setData(paused);
        ActionRegistry::relabel(m_pause, paused ? tr("P&lay") : tr("Pa&use"), paused ? "play" : "pause");
    }
    m_physics->setChecked(m_playback.player().physicsOn());
    m_idle->setChecked(m_playback.player().idleOn());
    m_follow->setChecked(m_playback.followsMouse());
}

QToolButton *makeSpeedButton(const ActionRegistry &actions)
{
    QMenu *speedMenu = actions.menu("preview.speed");
    QToolButton *button = textButton(speedMenu->actions().front()->text());
    button->setAccessibleName(PlaybackActions::tr("Speed"));
    button->setToolTip(PlaybackActions::tr("Slow motion"));
    attachMenu(button, speedMenu);
    QObject::connect(speedMenu->actions().front()->actionGroup(), &QActionGroup::triggered, button,
                     [button](const QAction *action) { button->setText(action->text()); });
    return button;
}

} // namespace furiko
