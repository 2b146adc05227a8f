#pragma once

#include "art/layer_meshes.h"
#include "furiko/document/document.h"

namespace furiko {

// These functions give an existing rig new textures, and new meshes where they are needed.

/// Returns a mesh's own layer, or for a duplicate the layer whose paint it shows, or else null.
const SourceLayer *layerShownBy(const Mesh &mesh, const Model &model, std::span<const SourceLayer> layers);

/// Returns the layers of a document, with their pixels and their present meshes.
std::vector<Cutout> cutoutsOf(const Document &document);

/// Packs the cutouts into new textures, and makes them the document's layers. A cutout whose source names a
/// mesh takes over its keyforms, and any other becomes a new mesh. The meshes of other layers are removed.
[[nodiscard]] Document withCutouts(Document document, std::vector<Cutout> cutouts, Progress &progress);

} // namespace furiko
