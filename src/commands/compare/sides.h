#pragma once

#include "arguments/arguments.h"

namespace furiko {

inline constexpr Message nothingPinned{Severity::Error, "not-pinned",
                                       FURIKO_TEXT("no settings are pinned as A")};

/// One side of a comparison: {path, revision, state}.
Json sideSchema(const std::string &about);
/// The document as that side has it. A file's pictures are not read. Throws Error.
Document sideArgument(const Call &call, const JsonNode &side);
/// From "a", which is by default the document as it was opened, and "b", by default as it is now.
std::pair<Document, Document> sidesArgument(const Call &call);

} // namespace furiko
