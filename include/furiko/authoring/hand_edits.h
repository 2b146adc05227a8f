#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Keeps swings, skeletons and bakes in step with an edit. If the edit changes an object's neutral shape,
/// their keyforms get the same change. If it moves a deformer at rest, the joints move with it.
[[nodiscard]] Document withGeneratorsFollowing(Document edited, const Document &before);

/// Returns a notice for each parameter that an edit has taken away from a swing, a skeleton or a bake, but
/// that stays in the model because keyforms made by hand are on it.
Diagnostics keptParameterNotes(const Document &edited, const Document &before);

} // namespace furiko
