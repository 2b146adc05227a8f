#pragma once

#include "furiko/core/geometry.h"

namespace furiko {

/// Clamps, and turns NaN into `lowest`.
inline float within(float value, float lowest, float highest)
{
    return std::min(highest, std::max(lowest, value));
}

/// Pixels from `first` up to `end`, along a row or a column.
struct Extent {
    int first = 0;
    int end = 0;

    /// Those within `limit` whose centres are from `from` up to `to`.
    static Extent covered(float from, float to, Extent limit)
    {
        const auto firstCentreFrom = [&](float edge) {
            const float at =
                within(edge - 0.5f, static_cast<float>(limit.first), static_cast<float>(limit.end));
            const auto whole = static_cast<int>(at);
            return whole + (static_cast<float>(whole) < at ? 1 : 0);
        };
        return {firstCentreFrom(from), firstCentreFrom(to)};
    }

    int size() const { return end - first; }
    bool isEmpty() const { return end <= first; }
    Extent joinedWith(Extent other) const
    {
        return isEmpty()         ? other
               : other.isEmpty() ? *this
                                 : Extent{std::min(first, other.first), std::max(end, other.end)};
    }
};

/// The pixels that a triangle covers. Two that share an edge leave no gap and take no pixel twice.
class TriangleRows
{
public:
    explicit TriangleRows(std::array<Vec2, 3> corners)
    {
        for (const int upper : {0, 1, 0}) {
            if (corners[upper + 1].y < corners[upper].y)
                std::swap(corners[upper], corners[upper + 1]);
        }
        m_long = {corners[0], corners[2]};
        m_upper = {corners[0], corners[1]};
        m_lower = {corners[1], corners[2]};
    }

    Extent columns(int row, Extent limit) const
    {
        const float y = static_cast<float>(row) + 0.5f;
        const float one = m_long.at(y), other = (y < m_lower.top.y ? m_upper : m_lower).at(y);
        return Extent::covered(std::min(one, other), std::max(one, other), limit);
    }

private:
    /// Always worked out from the upper end, so that both triangles of an edge get the same bits.
    struct Edge {
        Edge() = default;
        Edge(Vec2 upper, Vec2 lower)
            : top(upper)
            , slope((lower.x - upper.x) / (lower.y - upper.y))
        {}

        float at(float y) const { return top.x + slope * (y - top.y); }

        Vec2 top;
        float slope = 0;
    };

    Edge m_long, m_upper, m_lower;
};

} // namespace furiko
