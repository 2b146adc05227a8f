#pragma once

#include "furiko/check/fixes.h"

namespace furiko {

std::optional<Fix> physicsFixFor(const Finding &finding, const Document &document);
/// The document must have a model.
std::optional<Fix> modelFixFor(const Finding &finding, const Document &document);
/// These fixes change which motions, curves or textures the model has. The document must have a model.
std::optional<Fix> contentFixFor(const Finding &finding, const Document &document);

} // namespace furiko
