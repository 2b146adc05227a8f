#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

// Each bone of an arm is a rotation deformer, so the arm keeps its length at any angle. A mesh that lies
// along one bone is put into that bone's rotation. A mesh that lies across a joint is in the shoulder's, and
// is bent by keyforms.

/// Returns how many bones from the root a point is. It blends all bones, so a curled tail has no seam.
float placeAlong(const std::vector<Vec2> &joints, Vec2 point);

/// Returns a shoulder, an elbow and a hand for the meshes, which hang from the end that is nearer to `neck`.
std::vector<Vec2> armJointsOf(const Poser &rest, std::span<const std::string> meshes, Vec2 neck);

/// Gives the arm its rotations, moves those that it has to its joints, and sorts its meshes into them. Fills
/// in `arm.rotations` and `arm.bent`. The rig must have the bones' parameters.
[[nodiscard]] Result<Rig> withArmRotations(Rig rig, Skeleton &arm, const Skeleton *old,
                                           const Generators &generators);

/// Removes the arm's rotations from a bone on. What is in them stays where it is.
[[nodiscard]] Rig withoutArmRotations(Rig rig, const Skeleton &arm, std::size_t fromBone = 0);

} // namespace furiko
