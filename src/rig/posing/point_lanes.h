#pragma once

#include "furiko/rig/keyform_mixer.h"
#include "furiko/rig/space.h"

namespace furiko {

// These are the SIMD loops of posing. They give the same bits on every instruction set.

/// Sets `row` to the mixture, or adds the mixture to `row` if `adds` is true.
void mixRows(const KeyformMixer::Mixture &mixture, bool adds, Vec2 *row);

/// Says where an object is, and where its look and its points go.
struct Placing {
    const Space &space;
    const float *parentLook;
    float *look; ///< A look is an opacity, a multiply colour, a screen colour and a spare number.
    std::span<Vec2> points;
    float ySign;
    bool boundsColors;
};

/// mixAndPlace() takes a mixture of at most this many picks.
inline constexpr std::size_t mostPicksAtOnce = 4;

/// Sets `row` to the mixture, which starts with a look and has its points from the second vector on. It puts
/// the look under the parent's, and maps the points as Space::map() does.
void mixAndPlace(const KeyformMixer::Mixture &mixture, Vec2 *row, const Placing &placing);

} // namespace furiko
