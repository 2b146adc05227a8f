#pragma once

#include "furiko/document/document.h"
#include "furiko/sim/world.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

// The motions that a piece is simulated under for a bake.

static_assert(Body::stepSeconds == 1.0f / scriptFps);

struct BakeInput {
    int parameter = 0;
    bool isVertical = false; ///< It moves the piece mostly up and down.
};

/// The few parameters that move the piece most, of those that no group drives.
std::vector<BakeInput> inputsOf(const Document &document, const Piece &piece);

/// Each begins and ends in the default pose. Steps both ways, and a sweep from 0.25 to 3 Hz:
PoseSequence soloScript(const ParameterTable &table, int parameter);
/// All at once, wandering and now and then jumping:
PoseSequence mixedScript(const ParameterTable &table, std::span<const int> parameters, float seconds,
                         unsigned seed);

/// A world of that piece alone, in still air.
World worldFor(const Document &document, const Piece &piece);

/// The vertices of its meshes, in the order of its particles.
std::vector<Vec2> verticesOf(const Piece &piece, const DrawList &list);

} // namespace furiko
