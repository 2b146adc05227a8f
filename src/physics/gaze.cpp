#include "furiko/physics/gaze.h"

namespace furiko {

void Gaze::update(Vec2 target, float seconds)
{
    constexpr float topSpeed = 4.0f / 30;
    constexpr float framesToTopSpeed = 4.5f; // At 30 frames a second.

    const bool started = m_started;
    m_started = true;
    if (!started || hasReached(target))
        return;

    const Vec2 way = target - m_position;
    const float distance = norm(way);
    const float topChange = seconds * 30 * topSpeed / framesToTopSpeed;

    const Vec2 change = way * topSpeed / distance - m_velocity;
    const float changeSize = norm(change);
    m_velocity += changeSize > topChange ? change * (topChange / changeSize) : change;

    // This is the highest speed from which the gaze can still brake in time.
    const float safeSpeed = (std::sqrt(topChange * topChange + 8 * topChange * distance) - topChange) / 2;
    if (const float speed = norm(m_velocity); speed > safeSpeed)
        m_velocity = m_velocity * (safeSpeed / speed);

    m_position += m_velocity;
}

bool Gaze::hasReached(Vec2 target) const
{
    constexpr float nearEnough = 0.01f;
    return std::abs(target.x - m_position.x) <= nearEnough && std::abs(target.y - m_position.y) <= nearEnough;
}

void Gaze::jumpTo(Vec2 position)
{
    m_position = position;
    m_velocity = {};
}

} // namespace furiko
