#include "furiko/playback/playhead.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace furiko {

Playhead::Playhead(const Shared<Take> &take, const Scene &scene)
    : m_reader(take, *scene.parameters, scene.model ? &*(*scene.model)->rig : nullptr)
    , m_clock(*take, scene.fps)
{}

Playhead::Frames Playhead::advance(float seconds)
{
    m_owed += seconds;
    // Rounding to the nearest frame keeps a timer's jitter from dropping or doubling one.
    const auto frames = static_cast<int>(std::max(0.0f, std::round(m_owed * m_clock.fps)));
    m_owed -= m_clock.timeOf(frames);
    const int frame = m_frame + frames;
    return moveTo(frame % m_clock.frameCount, frame >= m_clock.frameCount);
}

Playhead::Frames Playhead::seek(float time)
{
    const int frame = m_clock.frameAt(time);
    return moveTo(frame, frame < m_frame);
}

Playhead::Frames Playhead::moveTo(int frame, bool anew)
{
    const int next = std::exchange(m_frame, frame) + 1;
    return {anew ? 0 : next, frame};
}

} // namespace furiko
