#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

bool isGlued(const Rig &rig, int mesh);
/// Returns the index of the glue between two meshes, which may be given in either order.
std::optional<int> glueBetween(const Rig &rig, int first, int second);

/// Pairs `vertices` of the first mesh with the nearest vertices of the second in `pose`, making a glue if the
/// two have none. If `vertices` is empty, each vertex that lies on the second mesh is paired.
[[nodiscard]] Result<Rig> addGlue(Rig rig, int first, int second, std::span<const float> pose,
                                  std::span<const int> vertices);

/// Removes the pairs at `vertices` of `mesh`, or the whole glue if `vertices` is empty.
[[nodiscard]] Rig removeGlue(Rig rig, int glue, int mesh, std::span<const int> vertices);

/// Makes `mesh` move `share` of the way and the other mesh the rest. Empty `vertices` means all pairs.
[[nodiscard]] Rig setGlueBalance(Rig rig, int glue, int mesh, std::span<const int> vertices, float share);
/// Returns the share of the way that `mesh` moves, averaged over the glue's pairs.
float glueBalanceOf(const Glue &glue, int mesh);

/// Sets the strength in the keyform of `pose`, or in all keyforms if `pose` is empty.
[[nodiscard]] Rig setGlueStrength(Rig rig, int glue, std::span<const float> pose, float strength);

/// Gives the glue keys at the ends and the default of a parameter, so that its strength can follow it.
[[nodiscard]] Result<Rig> addGlueKeys(Rig rig, int glue, int parameter);

} // namespace furiko
