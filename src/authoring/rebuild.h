#pragma once

#include "furiko/document/document.h"
#include "layer_meshes.h"

namespace furiko {

/// Builds the automatic rig of the recipes' layers, and merges what has changed in it into the model. Adds
/// the expressions of new parameters.
[[nodiscard]] Document rebuilt(Document document, Diagnostics &notes);

/// A project from before the automatic rig was kept gets one: all of its model that no other generator or
/// rigger can have added.
[[nodiscard]] Document withAutomaticKept(Document document);

/// The layers of a document, with their pixels and their present meshes.
std::vector<Cutout> cutoutsOf(const Document &document);

/// Packs the cutouts into new textures, and makes them the document's layers. One whose source names a mesh
/// takes over that one's keyforms, any other becomes a new mesh, and the meshes of layers that are not among
/// them go.
[[nodiscard]] Document withCutouts(Document document, std::vector<Cutout> cutouts, Progress &progress);

} // namespace furiko
