#include "simulation/simulator.h"

#include "furiko/authoring/pieces.h"
#include "session/playback.h"
#include "session/session.h"

namespace furiko {

Simulator::Simulator(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
{
    // It is made before any widget, so it has the new rig by the time that they hear of a change.
    for (const auto signal : {&Session::changed, &Session::stageChanged})
        connect(&session, signal, this, &Simulator::follow);
    connect(&playback, &Playback::framePlayed, this, &Simulator::advance);
    connect(&session, &Session::documentReplaced, this, [this] {
        m_rig.reset();
        m_compares = false;
    });
}

const Setup &Simulator::setup() const
{
    return m_session.document().generators->simulation;
}

std::vector<float> Simulator::shownPose() const
{
    std::vector<float> pose(m_playback.player().values().begin(), m_playback.player().values().end());
    if (isComparing())
        leaveOutOtherPhysics(m_session.document(), pose);
    return pose;
}

std::vector<float> Simulator::unbakedPose() const
{
    std::vector<float> pose = shownPose();
    leaveOutBakes(m_session.document(), pose);
    return pose;
}

Setup Simulator::shownSetup() const
{
    Setup shown = setup();
    if (m_compares && !m_session.document().generators->bakes.empty())
        shown.wind.speed = 0;
    return shown;
}

void Simulator::follow()
{
    if (m_session.mode() != Mode::Simulate) {
        m_rig.reset();
    } else if (const Shared<Rig> &rig = m_session.document().loadedModel()->rig;
               !m_rig || !m_rig->sharesWith(rig) || m_world.setup() != shownSetup()) {
        const bool starts = !std::exchange(m_rig, rig);
        m_pose = unbakedPose();
        m_world.configure(rig, shownSetup());
        m_baked = Poser(rig);
        m_baked.pose(shownPose(), m_playback.player().partOpacities());
        if (starts)
            m_world.still(m_pose);
        m_list = m_world.drawList();
        m_playback.control()->lookAt({});
    }
    emit changed();
}

void Simulator::advance(float seconds)
{
    if (!isRunning())
        return;
    const std::vector<float> pose = unbakedPose();
    const std::vector<float> before = std::exchange(m_pose, pose);
    std::vector<float> between = pose;
    for (m_owed += seconds; m_owed >= Body::stepSeconds;) {
        m_owed -= Body::stepSeconds;
        const float share = std::clamp(1 - m_owed / seconds, 0.0f, 1.0f);
        if (before.size() == pose.size())
            std::ranges::transform(before, pose, between.begin(),
                                   [share](float from, float to) { return std::lerp(from, to, share); });
        m_world.step(between, m_playback.player().partOpacities());
    }
    m_list = m_world.drawList();
    if (isComparing())
        m_baked.pose(shownPose(), m_playback.player().partOpacities());
    if (!m_world.isAtRest() && !m_playback.player().isPaused())
        m_playback.wake();
    emit stepped(seconds);
}

void Simulator::shove(int collider, const std::array<Vec2, 2> &offsets)
{
    m_world.shove(collider, offsets);
    m_playback.wake();
}

void Simulator::setBrush(const Brush &brush)
{
    if (std::exchange(m_brush, brush) != brush)
        emit changed();
}

bool Simulator::isComparing() const
{
    return m_compares && isRunning() && !m_session.document().generators->bakes.empty();
}

void Simulator::setComparing(bool compares)
{
    m_compares = compares;
    m_playback.wake();
    follow();
}

} // namespace furiko
