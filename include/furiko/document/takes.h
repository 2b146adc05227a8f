#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Null if the document has no take of that name.
const Shared<Take> *findTake(const Document &document, std::string_view name);

/// Adds a motion as the last take, with a number after its name if that is taken. Throws Error beyond
/// `limits`.
[[nodiscard]] Document addTake(Document document, Motion motion);
/// Changes nothing if the new name is empty or taken.
[[nodiscard]] Document renameTake(Document document, std::string_view name, std::string newName);
[[nodiscard]] Document removeTake(Document document, std::string_view name);

} // namespace furiko
