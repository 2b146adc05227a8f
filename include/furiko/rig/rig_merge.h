#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// A generator once made `base`, which the rigger has since turned into `current`, and now makes `next`. This
/// gives `current` with the generator's changes. An object that those do not concern stays exactly as it is,
/// and any other keeps what was done to it by hand as a difference on top of its new keyforms.
///
/// Objects and parameters are matched by id. All three rigs use the same textures, and the meshes of `next`
/// have the vertices of those of `current`.
///
/// It is refused if an object would get too many keyforms, or keys on a parameter that has blend shapes, or
/// if it has to move into or out of a hidden deformer.
[[nodiscard]] Result<Rig> withChangesOf(Rig current, const Rig &base, const Rig &next);

} // namespace furiko
