#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Where the mesh of a layer is among the `doomed` and a duplicate of it is not, the duplicate becomes that
/// layer's mesh. The layer then stays in the textures, and is still reloaded.
[[nodiscard]] Document withLayersPassedToDuplicates(Document document, ObjectRefs doomed);

/// Removes what is left of the layers that `before` has and `edited` lacks: their pixels, their meshes in the
/// automatic rig, and their toggles.
[[nodiscard]] Document withDeletedLayersErased(Document edited, const Document &before);

} // namespace furiko
