#pragma once

#include "furiko/core/diagnostic.h"
#include "meshes/atlas.h"

namespace furiko {

/// Gives a reloaded layer the meshes that showed it before: its own and any duplicates. Each stays for as
/// long as it covers its paint. After that, one that was edited by hand or is glued is extended, and any
/// other is made anew. Throws Error if a mesh has to be extended and cannot be.
void fitMeshes(Cutout &cutout, const Cutout &old, const Rig &rig, Diagnostics &notes);

} // namespace furiko
