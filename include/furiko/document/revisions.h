#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

namespace limits {
inline constexpr int revisions = 100;
} // namespace limits

/// Keeps the present groups and frame rate under a name that no revision has yet.
[[nodiscard]] Result<Document> addRevision(Document document, const std::string &name);
/// Returns a name such as "Version 3" that no revision has.
std::string unusedRevisionName(const Document &document, const Translator &translate);
[[nodiscard]] Result<Document> renameRevision(Document document, const std::string &name,
                                              const std::string &newName);
[[nodiscard]] Result<Document> removeRevision(Document document, const std::string &name);
/// Returns the document with a revision's groups and frame rate. Generated groups stay tied to their present
/// sources: one whose source is gone comes back as a custom group, and a newer one is switched off.
[[nodiscard]] Result<Document> atRevision(Document document, const std::string &name);

/// Returns `other` with its groups under the keys and ids of their counterparts in `document`, as
/// withSettingsOf() needs. Groups that only `document` has are added, switched off.
[[nodiscard]] Document keyedLike(Document other, const Document &document);

} // namespace furiko
