#pragma once

#include "furiko/physics/group.h"

namespace furiko {

/// Changes a segment in the three ways that affect its swing, each given as the natural logarithm of a
/// factor. Delay and acceleration only act as acceleration × delay², the stiffness, so they share one member.
struct Reshape {
    float length = 0;
    float damping = 0; ///< This scales -ln(mobility), the rate at which the segment loses speed.
    float stiffness = 0;

    /// Returns the changed segment, rounded as a rigger would type it. Delay and acceleration move minimally.
    Segment of(Segment segment) const;
};

/// Returns the group with these segments. Its unused positions stay as they were unless a length has changed.
Group withSegments(Group group, std::vector<Segment> segments);

/// Rounds `value` to `digits` significant digits.
float withDigits(float value, int digits);

} // namespace furiko
