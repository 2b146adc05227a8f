#pragma once

#include "art/layer_meshes.h"
#include "furiko/document/document.h"

namespace furiko {

// New textures, and where they are needed new meshes, under an old rig.

/// Returns a mesh's own layer, or for a duplicate the one whose paint it shows. Null if there is none.
const SourceLayer *layerShownBy(const Mesh &mesh, const Model &model, std::span<const SourceLayer> layers);

/// The layers of a document, with their pixels and their present meshes.
std::vector<Cutout> cutoutsOf(const Document &document);

/// Packs the cutouts into new textures, and makes them the document's layers. One whose source names a mesh
/// takes over that one's keyforms, any other becomes a new mesh, and the meshes of layers that are not among
/// them go.
[[nodiscard]] Document withCutouts(Document document, std::vector<Cutout> cutouts, Progress &progress);

} // namespace furiko
