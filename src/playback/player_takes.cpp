// The part of Player that plays and records takes.

#include "furiko/playback/player.h"

namespace furiko {

void Player::setTake(std::optional<Shared<Take>> take)
{
    if (!take) {
        if (std::exchange(m_take, std::nullopt))
            still();
        return;
    }
    stopRecording();
    const Rig *rig = m_scene.model ? &*(*m_scene.model)->rig : nullptr;
    m_take = {TakeReader(*take, *m_scene.parameters, rig), TakeClock(**take, m_scene.fps)};
    replayTake();
}

void Player::seek(float time)
{
    if (!m_take)
        return;
    const int frame = m_take->clock.frameAt(time);
    playTakeUpTo(frame, frame < m_take->frame);
    m_rest.wake();
}

void Player::replayTake()
{
    if (!m_take)
        return;
    playTakeUpTo(m_take->frame, true);
    m_rest.wake();
}

void Player::advanceTake(float seconds)
{
    const TakeClock &clock = m_take->clock;
    m_take->owed += m_paused ? 0 : seconds;
    // To the nearest frame, so that a timer's jitter neither drops nor doubles one.
    const auto frames = static_cast<int>(std::max(0.0f, std::round(m_take->owed * clock.fps)));
    m_take->owed -= clock.timeOf(frames);
    const int frame = m_take->frame + frames;
    playTakeUpTo(frame % clock.frameCount, frame >= clock.frameCount);
}

void Player::playTakeUpTo(int last, bool anew)
{
    for (int frame = anew ? 0 : m_take->frame + 1; frame <= last; ++frame) {
        std::ranges::copy(m_pose, m_values.begin());
        if (!m_physicsOn) {
            m_take->reader.apply(m_take->clock.timeOf(frame), m_values);
            continue;
        }
        playTakeFrame(m_take->reader, m_take->clock, frame, m_engine, m_values);
        if (m_watched)
            m_reach.record(m_engine, *m_watched);
    }
    m_take->frame = last;
    std::ranges::copy(m_parts.restingWishes(), m_partWishes.begin());
    m_take->reader.applyToParts(takeTime(), m_partWishes);
}

void Player::startRecording()
{
    setTake({});
    setPaused(false);
    composePose();
    m_recorder.emplace(m_scene.parameters).add(0, m_values);
    m_recordedSeconds = 0;
}

} // namespace furiko
