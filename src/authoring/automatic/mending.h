#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Reviews a new automatic rig, and moves a layer less where that closes a hole or keeps it under its cover.
/// `notes` say what was mended and what is left.
[[nodiscard]] Document mended(Document document, Diagnostics &notes);

} // namespace furiko
