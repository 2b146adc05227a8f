#pragma once

#include "furiko/check/fixes.h"

namespace furiko {

std::optional<Fix> physicsFixFor(const Finding &finding, const Document &document);
/// The document must have a model.
std::optional<Fix> modelFixFor(const Finding &finding, const Document &document);

} // namespace furiko
