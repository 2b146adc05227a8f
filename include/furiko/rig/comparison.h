#pragma once

#include "furiko/rig/rig.h"

namespace furiko {

/// Poses two rigs alike: at rest, at each parameter's ends, and at random keys and values. Returns the id of
/// a parameter or a mesh that only one has, or that differs in its look, its order, or by more than `pixels`
/// of the canvas. Returns nothing if they agree.
std::optional<std::string> firstDifference(const Shared<Rig> &first, const Shared<Rig> &second, float pixels);

} // namespace furiko
