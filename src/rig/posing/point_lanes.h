#pragma once

#include "furiko/rig/keyform_mixer.h"
#include "furiko/rig/space.h"

namespace furiko {

// These are the SIMD loops of posing. They give the same bits on every instruction set.

/// Sets `row` to the weighted sum of the picked `forms`, or adds that sum to `row` if `adds` is true. The
/// number of picks must be a power of two.
void mixRows(const Vec2 *forms, std::span<const KeyformMixer::Pick> picks, int width, bool adds, Vec2 *row);

/// Maps each point as Space::map() does. There must be at least `pointsAtOnce` points.
void mapPoints(const Space &space, const Space::Shape &shape, std::span<const Vec2> points, Vec2 *out);

} // namespace furiko
