#pragma once

#include "meshes/atlas.h"

namespace furiko {

/// Splits each layer that holds both eyes, both brows or both arms in two, so that each can move and fade by
/// itself. A layer among the `known` is in the model already as one mesh, and stays one.
void splitPairs(std::vector<Cutout> &cutouts, const Generators &known);

} // namespace furiko
