#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

// These functions make plain parameters, keyforms and expressions, in any model. `parameters` receives the
// new ones.

/// Makes the objects show together by a new parameter, with an expression that switches it.
[[nodiscard]] Result<Document> withToggle(Document document, ObjectRefs objects, const std::string &name,
                                          bool isOnAtRest, std::vector<std::string> &parameters);

/// Makes each of the objects an outfit, of which one shows at a time. The first shows at rest, and each other
/// gets a parameter and an expression.
[[nodiscard]] Result<Document> withOutfitSet(Document document, ObjectRefs outfits,
                                             std::vector<std::string> &parameters);

} // namespace furiko
