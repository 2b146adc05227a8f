#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Adds an expression for each toggle, and the usual four of a face, for parameters that `before` lacks.
[[nodiscard]] Document withExpressions(Document document, const ParameterTable &before);

} // namespace furiko
