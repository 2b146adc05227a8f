#pragma once

#include "furiko/physics/group.h"

namespace furiko {

/// A change of a segment in the three ways that tell in its swing, each as a natural logarithm of a factor.
/// Delay and acceleration only act as acceleration × delay², the stiffness, so they share one.
struct Reshape {
    float length = 0;
    float damping = 0; ///< Of -ln(mobility), the rate at which it loses speed.
    float stiffness = 0;

    /// The values are rounded as a rigger would type them. Delay and acceleration move as little as they can.
    Segment of(Segment segment) const;
};

/// The group with those segments, and with its unused positions as they were unless a length has changed.
Group withSegments(Group group, std::vector<Segment> segments);

/// To that many significant digits.
float withDigits(float value, int digits);

} // namespace furiko
