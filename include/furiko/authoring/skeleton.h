#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/document/generator_results.h"

namespace furiko {

enum class Limb { Tail, Wing };

/// Returns bones along the centre line of the largest mesh, from its end nearest the body: three or four for
/// a tail, and one for a wing. The document is not changed. Refuses if no mesh is drawn in the default pose.
Result<Skeleton> proposeSkeleton(const Document &document, std::span<const std::string> meshes, Limb limb);

/// Adds the skeleton, or changes the one with its id: its meshes' keyforms, its parameters and its groups.
/// What was shaped by hand on those keyforms is laid on the new ones.
[[nodiscard]] Result<Document> putSkeleton(Document document, const Skeleton &skeleton);
/// Removes a skeleton. A bone's parameter stays if keyforms that were shaped by hand need it.
[[nodiscard]] Result<Document> removeSkeleton(Document document, const std::string &id);

/// Returns null if the mesh has no skeleton.
const Skeleton *skeletonOf(const Document &document, const std::string &mesh);

} // namespace furiko
