#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Draws a document's layers as its art shows them, and names those that then look different from `merged`,
/// the picture that the art's file has of itself at every `step`th pixel.
Diagnostics layersUnlike(const Image &merged, int step, const Document &document);

} // namespace furiko
