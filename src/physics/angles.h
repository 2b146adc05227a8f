#pragma once

#include "furiko/core/geometry.h"

#include <algorithm>
#include <array>
#include <limits>

namespace furiko {

inline constexpr float referenceFps = 30; ///< The rate at which a delay of 1 makes one unit of time a step.
inline constexpr float straightDown = pi / 2;

/// For the arc tangent on 0…1, by Abramowitz and Stegun's formula 4.4.49.
inline constexpr std::array arcTangentTerms{-0.3333314528f, 0.1999355085f, -0.1420889944f, 0.1065626393f,
                                            -0.0752896400f, 0.0429096138f, -0.0161657367f, 0.0028662257f};

// Without calls or branches, so that loops over them are vectorized and give the same bits everywhere.

/// atan2(v.y, v.x), to about a unit in the last place of pi. Exact along the axes, and 0 for no direction.
inline float heading(Vec2 v)
{
    const float across = std::abs(v.x);
    const float along = std::abs(v.y);
    const float t = std::min(across, along) / std::max({across, along, std::numeric_limits<float>::min()});

    const auto &c = arcTangentTerms;
    const float t2 = t * t;
    const float t4 = t2 * t2;
    const float low = (c[0] + c[1] * t2) + (c[2] + c[3] * t2) * t4;
    const float high = (c[4] + c[5] * t2) + (c[6] + c[7] * t2) * t4;
    float angle = t + t * t2 * (low + high * (t4 * t4));

    angle = along > across ? pi / 2 - angle : angle;
    angle = v.x < 0 ? pi - angle : angle;
    return std::copysign(angle, v.y);
}

/// Brings the difference of two headings into -pi…pi.
inline float wrapped(float angle)
{
    angle = angle < -pi ? angle + 2 * pi : angle;
    return angle > pi ? angle - 2 * pi : angle;
}

} // namespace furiko
