#pragma once

#include "furiko/rig/keyform_mixer.h"
#include "furiko/rig/space.h"

namespace furiko {

// The loops of posing, in SIMD lanes. They give the same bits on every instruction set.

/// Sets `row` to the weighted sum of the picked ones among `forms`, or with `adds` adds that to it. The
/// number of picks is a power of two.
void mixRows(const Vec2 *forms, std::span<const KeyformMixer::Pick> picks, int width, bool adds, Vec2 *row);

/// As Space::map() does for each, of which there must be at least `pointsAtOnce`.
void mapPoints(const Space &space, const Space::Shape &shape, std::span<const Vec2> points, Vec2 *out);

} // namespace furiko
