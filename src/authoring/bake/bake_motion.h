#pragma once

#include "furiko/document/document.h"
#include "furiko/sim/world.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

// These functions make the motions for a bake's simulation. Each script begins and ends in the default pose.

static_assert(Body::stepSeconds == 1.0f / scriptFps);

struct BakeInput {
    int parameter = 0;
    bool isVertical = false; ///< The parameter moves the piece mostly up and down.
};

/// Returns the few parameters that move the piece most, of those that no group drives.
std::vector<BakeInput> inputsOf(const Document &document, const Piece &piece);

/// Returns a script in which one parameter steps both ways, and sweeps from 0.25 to 3 Hz.
PoseSequence soloScript(const ParameterTable &table, int parameter);
/// Returns a script in which all the parameters wander at once, and now and then jump.
PoseSequence mixedScript(const ParameterTable &table, std::span<const int> parameters, float seconds,
                         unsigned seed);

/// Returns a world with only that piece, in still air.
World worldFor(const Document &document, const Piece &piece);

/// Returns the vertices of the piece's meshes, in the order of its particles.
std::vector<Vec2> verticesOf(const Piece &piece, const DrawList &list);

} // namespace furiko
