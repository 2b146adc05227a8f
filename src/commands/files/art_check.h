#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Draws a document's layers as its art shows them, and names the layers that look different from `merged`.
/// `merged` is the flattened picture in the art file, sampled at every `step`th pixel.
Diagnostics layersUnlike(const Image &merged, int step, const Document &document);

} // namespace furiko
