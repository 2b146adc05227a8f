#pragma once

#include "furiko/core/geometry.h"

namespace furiko {

/// Tracks where a model looks. The gaze chases a target in -1…1 with limited speed and acceleration, as
/// runtimes follow a pointer, and stops within 0.01 of the target.
class Gaze
{
public:
    /// The speed limit is per update, not per second, as in the runtimes. The first update starts the clock.
    void update(Vec2 target, float seconds);

    Vec2 position() const { return m_position; }

    /// Returns whether updates toward `target` would leave the gaze where it is.
    bool hasReached(Vec2 target) const;

    /// Puts the gaze at `position`, at rest.
    void jumpTo(Vec2 position);

private:
    Vec2 m_position;
    Vec2 m_velocity;
    bool m_started = false;
};

} // namespace furiko
