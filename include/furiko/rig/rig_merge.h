#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// Returns `current` with a generator's changes. The generator once made `base`, which the rigger has since
/// turned into `current`, and now makes `next`. An object that the changes do not concern stays exactly as it
/// is. Any other object keeps its manual edits as a difference on top of its new keyforms.
///
/// Objects and parameters are matched by id. All three rigs use the same textures, and the meshes of `next`
/// have the vertices of those of `current`.
///
/// Refuses if an object would get too many keyforms, or keys on a parameter that has blend shapes, or if it
/// has to move into or out of a hidden deformer.
[[nodiscard]] Result<Rig> withChangesOf(Rig current, const Rig &base, const Rig &next);

} // namespace furiko
