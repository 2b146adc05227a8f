#pragma once

#include "furiko/check/fixes.h"

namespace furiko {

/// Finds the bakes that no longer match their simulations. The document must have a model.
void checkBakes(const Document &document, Findings &findings);

/// Returns the fix that bakes again, if the finding is about a stale bake.
std::optional<Fix> bakeFixFor(const Finding &finding);

} // namespace furiko
