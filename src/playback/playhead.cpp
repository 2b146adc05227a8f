#include "furiko/playback/playhead.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace furiko {

Playhead::Playhead(const Shared<Take> &take, const Scene &scene, std::optional<Shared<BakedSwing>> swing)
    : m_reader(take, *scene.parameters, scene.model ? &*(*scene.model)->rig : nullptr)
    , m_clock(*take, scene.fps)
    , m_swing(std::move(swing))
{}

Playhead::Frames Playhead::advance(float seconds)
{
    if (m_swing) {
        const auto [from, to] = m_repeated.value_or(TimeSpan(0, m_reader.take()->duration));
        if (seconds > 0 && to > from)
            m_bakedTime = from + std::fmod(std::clamp(m_bakedTime, from, to) - from + seconds, to - from);
        return {};
    }
    m_owed += seconds;
    // Rounding to the nearest frame keeps a timer's jitter from dropping or doubling one.
    const auto frames = static_cast<int>(std::max(0.0f, std::round(m_owed * m_clock.fps)));
    m_owed -= m_clock.timeOf(frames);
    const int frame = m_frame + frames;
    return moveTo(frame % m_clock.frameCount, frame >= m_clock.frameCount);
}

Playhead::Frames Playhead::seek(float time)
{
    m_bakedTime = std::clamp(time, 0.0f, m_reader.take()->duration);
    const int frame = m_clock.frameAt(time);
    return moveTo(frame, frame < m_frame);
}

Playhead::Frames Playhead::moveTo(int frame, bool anew)
{
    const int next = std::exchange(m_frame, frame) + 1;
    return {anew ? 0 : next, frame};
}

} // namespace furiko
