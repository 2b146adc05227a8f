#pragma once

#include "furiko/document/generators.h"

namespace furiko {

// These functions return what swings, skeletons and bakes have added to a rig.

/// Returns a swing's parameters for one direction, from the root to the tip.
std::vector<Parameter> swingParameters(const Swing &swing, bool isSideways);
/// Returns a swing's sideways parameters, and then its vertical ones.
std::vector<Parameter> swingParameters(const Swing &swing);

/// Returns a parameter for each bone, from the root.
std::vector<Parameter> boneParameters(const Skeleton &skeleton);

/// Measures how the bake's parameters move the meshes in `rig`. Meshes that they do not move are left out.
std::vector<BakedMesh> measureBakedMeshes(const Rig &rig, const Bake &bake,
                                          std::span<const std::string> meshes);

} // namespace furiko
