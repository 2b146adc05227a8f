#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

/// Splits a mesh into its islands, or in two along the straight `line` through two points, which are in model
/// units in `pose`. Each piece keeps its keyforms and masks what the mesh masked. `pieces` receives them, the
/// mesh itself first.
[[nodiscard]] Result<Rig> splitMesh(Rig rig, const ObjectRef &object,
                                    const std::optional<std::array<Vec2, 2>> &line,
                                    std::span<const float> pose, std::vector<ObjectRef> &pieces);

} // namespace furiko
