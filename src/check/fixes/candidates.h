#pragma once

#include "furiko/check/fixes.h"

namespace furiko {

std::optional<Fix> physicsFixFor(const Finding &finding, const Document &document);
/// Returns the fix for a finding about the model or its files. The document must have a model.
std::optional<Fix> modelFixFor(const Finding &finding, const Document &document);
/// Returns a fix that changes the model's motions, curves or textures. The document must have a model.
std::optional<Fix> contentFixFor(const Finding &finding, const Document &document);

} // namespace furiko
