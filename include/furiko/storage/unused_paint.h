#pragma once

#include "furiko/document/model_source.h"

namespace furiko {

// These functions keep the paint of deleted meshes out of exported textures. Paint under a remaining mesh
// always stays, with the margin around it that filtering reads.

/// Erases from the texture files of `model` what lies under the meshes that `asRead` has and `now` lacks. A
/// file that loses no pixel, or cannot be read, stays as it is.
void eraseDeletedMeshes(const Rig &asRead, const Rig &now, ModelSource &model);

/// Erases all paint that no mesh shows. This is for a model that came from no files, and so has no earlier
/// rig to compare with.
[[nodiscard]] Textures withoutUnusedPaint(const Rig &rig, Textures textures);

} // namespace furiko
