#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/formats/json.h"

namespace furiko {

/// Throws Error, listing those that there are, if the document has none with that id.
const Piece &pieceNamed(const Document &document, const std::string &id);

/// Bakes that piece, or with no id all that are on, and returns {"simulations": [{id, r2, amplitude, lag,
/// seconds}]}. Throws Error, and then has changed nothing.
Json bakeAndReport(Document &document, const std::string &id, Diagnostics &notes, Progress &progress);

} // namespace furiko
