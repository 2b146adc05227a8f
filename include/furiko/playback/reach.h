#pragma once

#include "furiko/physics/engine.h"

#include <vector>

namespace furiko {

/// How far each segment of one group has bent, either way. It holds angles, not parameter values, so that a
/// new scale converts it at once.
class Reach
{
public:
    /// Radians. Both include 0.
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

    /// Notes the bends of the engine's last frame.
    void record(const Engine &engine, int group);

    /// `segment` counts from 1. One that does not exist has never bent.
    Extremes of(int segment) const;

    /// Whether nothing has visibly moved.
    bool isEmpty() const;

private:
    std::vector<Extremes> m_segments;
};

} // namespace furiko
