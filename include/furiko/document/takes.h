#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Returns null if the document has no take of that name.
const Shared<Take> *findTake(const Document &document, std::string_view name);

/// Adds a motion as the last take, with a number after its name if that is taken.
[[nodiscard]] Result<Document> addTake(Document document, Motion motion);

[[nodiscard]] Result<Document> renameTake(Document document, std::string_view name, std::string newName);
[[nodiscard]] Result<Document> removeTake(Document document, std::string_view name);

} // namespace furiko
