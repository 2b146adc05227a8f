#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/document/generator_results.h"

namespace furiko {

/// Returns bones along the centre line of the largest mesh, from its end nearest the body: three or four for
/// a tail, one for a wing, and two for an arm. The document is not changed. Refuses if no mesh is drawn in
/// the default pose.
Result<Skeleton> proposeSkeleton(const Document &document, std::span<const std::string> meshes, Limb limb);

/// Adds the skeleton, or changes the one with its id: its meshes' keyforms, its parameters and its groups.
/// What was shaped by hand on those keyforms is laid on the new ones.
[[nodiscard]] Result<Document> putSkeleton(Document document, Skeleton skeleton);
/// Removes a skeleton. A bone's parameter stays if keyforms that were shaped by hand need it.
[[nodiscard]] Result<Document> removeSkeleton(Document document, const std::string &id);

/// Returns where an arm's joints are in a pose. It is empty for other skeletons, and while the arm is
/// switched off.
std::vector<Vec2> posedJointsOf(const Skeleton &arm, const Poser &poser);
/// Returns the values of the shoulder and the elbow that bring the hand from `pose` as near to `target` as it
/// can get.
Result<std::map<std::string, float>> reachingFor(const Skeleton &arm, const Shared<Rig> &rig,
                                                 std::span<const float> pose, Vec2 target);

/// Returns null if the mesh has no skeleton, and is no prop of one.
const Skeleton *skeletonOf(const Document &document, const std::string &mesh);

} // namespace furiko
