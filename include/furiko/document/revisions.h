#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

namespace limits {
inline constexpr int revisions = 100;
} // namespace limits

/// Keeps the present groups and frame rate under a name that no revision has yet.
[[nodiscard]] Result<Document> addRevision(Document document, const std::string &name);
[[nodiscard]] Result<Document> renameRevision(Document document, const std::string &name,
                                              const std::string &newName);
[[nodiscard]] Result<Document> removeRevision(Document document, const std::string &name);
/// The document with the groups and the frame rate of a revision. Generated groups stay tied to the sources
/// that they have now: one whose source is gone comes back as a custom one, and a newer one is switched off.
[[nodiscard]] Result<Document> atRevision(Document document, const std::string &name);

/// `other` with the keys that the groups of `document` which stand for the same have, as withSettingsOf()
/// needs them. Ids stay those of `document`, whose other groups it has as switched off.
[[nodiscard]] Document keyedLike(Document other, const Document &document);

} // namespace furiko
