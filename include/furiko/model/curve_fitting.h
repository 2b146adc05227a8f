#pragma once

#include "furiko/core/parameters.h"
#include "furiko/model/knots.h"

namespace furiko {

/// Returns few knots whose curve passes within `tolerance` of each sample, and exactly through the first and
/// the last. The samples are (seconds, value), and their times rise. For a loop, both ends get one slope.
Knots fittedKnots(std::span<const Vec2> samples, float tolerance, bool isLoop = false);

/// A recording is fitted within this many percent of each half range, unless the user asks otherwise.
inline constexpr float usualFitPercent = 2;

/// Replaces a curve's keys by fewer that stay within `tolerance` of it, if there are such. Steps stay.
void reduceKeys(Curve &curve, float tolerance, bool restrictedBeziers);

} // namespace furiko
