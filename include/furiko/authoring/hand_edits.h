#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Keeps swings, skeletons and bakes in step with an edit. A shape that was changed where they do not move it
/// is changed in their keyforms too, and joints go along with a deformer that was moved at rest.
[[nodiscard]] Document withGeneratorsFollowing(Document edited, const Document &before);

/// Returns a notice for each parameter that an edit has taken away from a swing, a skeleton or a bake, but
/// that stays in the model because keyforms made by hand are on it.
Diagnostics keptParameterNotes(const Document &edited, const Document &before);

} // namespace furiko
