#pragma once

#include "furiko/physics/engine.h"

#include <vector>

namespace furiko {

/// Records how far each segment of one group has bent, either way. It holds angles, not parameter values, so
/// that it stays valid when an output's scale changes.
class Reach
{
public:
    /// Holds a range of bends in radians, which always includes 0.
    struct Extremes {
        float lowest = 0;
        float highest = 0;

        void include(float bend) { *this = {std::min(lowest, bend), std::max(highest, bend)}; }
    };

    Reach() = default;
    explicit Reach(int segments)
        : m_segments(segments)
    {}

    explicit Reach(std::vector<Extremes> segments)
        : m_segments(std::move(segments))
    {}

    int segmentCount() const { return static_cast<int>(m_segments.size()); }

    /// Records the bends of the engine's last frame.
    void record(const Engine &engine, int group);

    /// Returns a segment's extremes, or zeros if it does not exist. `segment` counts from 1.
    Extremes of(int segment) const;

    /// Returns whether nothing has visibly moved.
    bool isEmpty() const;

private:
    std::vector<Extremes> m_segments;
};

} // namespace furiko
