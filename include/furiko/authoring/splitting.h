#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Does what splitMesh() does. The pieces also take the mesh's place in the automatic rig, in swings, in
/// skeletons and in simulations, so that they go on moving as one when any of those changes.
[[nodiscard]] Result<Document> withMeshSplit(const Document &document, const ObjectRef &object,
                                             const std::optional<std::array<Vec2, 2>> &line,
                                             std::span<const float> pose, std::vector<ObjectRef> &pieces);

} // namespace furiko
