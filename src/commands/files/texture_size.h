#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Halves each texture until no side is over `side` pixels. The result is for an export, and is no edit.
[[nodiscard]] Document withTexturesWithin(Document document, int side);

} // namespace furiko
