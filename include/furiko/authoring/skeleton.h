#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

enum class Limb { Tail, Wing };

/// Bones along the centre line of the largest of the meshes, from its end that is nearest the body: three or
/// four for a tail, and one for a wing. It is not yet in the document. Refused if no mesh is drawn in the
/// default pose.
Result<Skeleton> proposeSkeleton(const Document &document, std::span<const std::string> meshes, Limb limb);

/// Adds the skeleton, or changes the one with its id: its meshes' keyforms, its parameters and its groups.

[[nodiscard]] Result<Document> putSkeleton(Document document, const Skeleton &skeleton);
[[nodiscard]] Result<Document> removeSkeleton(Document document, const std::string &id);

/// One for each bone, from the root.
std::vector<Parameter> boneParameters(const Skeleton &skeleton);
/// Null if the mesh has none.
const Skeleton *skeletonOf(const Document &document, const std::string &mesh);

} // namespace furiko
