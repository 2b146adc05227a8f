#include "furiko/authoring/swing.h"
#include "furiko/core/math.h"

namespace furiko {

SwingShape::SwingShape(const Swing &swing)
    : m_swing(swing)
{
    m_along = awayFrom(swing.root);
    m_across = m_along.x == 0 ? Vec2{1, 0} : Vec2{0, -m_along.x};
    m_length = std::abs(dot(swing.bounds.size(), m_along));
    m_root = swing.bounds.centre() - m_along * (m_length / 2);

    const std::vector<float> full(swing.segments, 1);
    float high = pi * 0.75f;
    for (int halvings = 0; halvings < 20; ++halvings) {
        const float middle = (m_turn + high) / 2;
        (centreAt(1, middle, full).x < swing.reach ? m_turn : high) = middle;
    }

    // On a wide piece, sections that turned in full would cross on the inside of the bend.
    const float halfWidth = std::abs(dot(swing.bounds.size(), m_across)) * 0.55f;
    const float sharpestBend = m_turn * (1 + 3 * swing.softness) / m_length;
    m_sectionTurn = std::min(1 - swing.parallel, 0.55f / std::max(halfWidth * sharpestBend, 1e-6f));
}

float SwingShape::driveAt(float share, std::span<const float> values) const
{
    const auto count = static_cast<float>(values.size());
    float drive = 0;
    for (std::size_t k = 0; k < values.size(); ++k)
        drive += values[k]
                 * math::pow(std::clamp(count * share - static_cast<float>(k), 0.0f, 1.0f),
                             1 + 3 * m_swing.softness)
                 / count;
    return drive;
}

Vec2 SwingShape::centreAt(float share, float turn, std::span<const float> values) const
{
    constexpr int steps = 24;
    Vec2 end;
    for (int i = 0; i < steps; ++i) {
        const float angle = turn * driveAt(share * (static_cast<float>(i) + 0.5f) / steps, values);
        end += Vec2{math::sin(angle), math::cos(angle)} * (share / steps);
    }
    return end;
}

Vec2 SwingShape::map(Vec2 point, std::span<const float> sideways, std::span<const float> upAndDown) const
{
    const float share = dot(point - m_root, m_along) / m_length;
    float side = dot(point - m_root, m_across);
    if (share <= 0)
        return point;

    // What is stretched gets thinner. The stretch is taken over a span, as it jumps where segments meet.
    constexpr float span = 0.3f;
    const float near = std::clamp(share - span / 2, -span, 1 - span);
    side /= 1
            + m_swing.lift * (driveAt(near + span, upAndDown) - driveAt(near, upAndDown)) / span
                  * std::min(1.0f, share / span);

    const float angle = m_turn * driveAt(share, sideways);
    const Vec2 centre =
        (centreAt(share, m_turn, sideways)
         + Vec2{math::sin(angle), math::cos(angle)} * (m_swing.lift * driveAt(share, upAndDown)))
        * m_length;
    const Vec2 local =
        centre + Vec2{math::cos(angle * m_sectionTurn), -math::sin(angle * m_sectionTurn)} * side;
    return m_root + m_across * local.x + m_along * local.y;
}

} // namespace furiko
