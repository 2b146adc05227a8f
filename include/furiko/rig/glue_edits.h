#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

bool isGlued(const Rig &rig, int mesh);
/// The one between those two meshes, in either order.
std::optional<int> glueBetween(const Rig &rig, int first, int second);

/// Pairs each of the `vertices` of the first mesh, or with none each that lies on the second, with the
/// nearest vertex of that in `pose`. They are added to the glue between the two, which is made if there is
/// none.
[[nodiscard]] Result<Rig> addGlue(Rig rig, int first, int second, std::span<const float> pose,
                                  std::span<const int> vertices);

/// Removes the pairs at those vertices of one of its meshes, or with none the whole glue.
[[nodiscard]] Rig removeGlue(Rig rig, int glue, int mesh, std::span<const int> vertices);

/// `share` is how much of the way `mesh` goes; the other goes the rest. With no vertices it is set for all
/// pairs.
[[nodiscard]] Rig setGlueBalance(Rig rig, int glue, int mesh, std::span<const int> vertices, float share);
/// The mean of its pairs.
float glueBalanceOf(const Glue &glue, int mesh);

/// With no pose, in all keyforms.
[[nodiscard]] Rig setGlueStrength(Rig rig, int glue, std::span<const float> pose, float strength);

/// Gives it keys at the ends and the default of a parameter, so that its strength can follow that.
[[nodiscard]] Result<Rig> addGlueKeys(Rig rig, int glue, int parameter);

} // namespace furiko
