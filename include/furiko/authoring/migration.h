#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Fills in what a project of an earlier version does not say about its art, so that no edit has to know of
/// versions. The model stays as it is. The textures must have their pixels.
[[nodiscard]] Document migrated(Document document);

} // namespace furiko
