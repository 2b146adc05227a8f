#pragma once

#include "furiko/rig/rig.h"

#include <set>

namespace furiko {

/// Moves the texture coordinates of `base` and `mine` to where `theirs` has packed the same art. A mesh that
/// was added in `mine` goes with the mesh whose art it shows. Returns the ids of the added meshes whose art
/// `theirs` no longer has.
std::set<std::string> moveIntoAtlasOf(const Rig &theirs, Rig &base, Rig &mine);

} // namespace furiko
