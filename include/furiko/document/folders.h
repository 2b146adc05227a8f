#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// Folders only say where a group is listed. None of these changes the order of evaluation.

/// In the order of their first groups.
std::vector<std::string> foldersOf(const Document &document);
/// An empty name takes the groups out of their folders.
[[nodiscard]] Result<Document> setFolder(Document document, GroupKeys keys, const std::string &folder);
/// By the part of the model that each moves, taking the part around it where that would hold few groups. A
/// group that moves no art goes by the folder of its first output.
[[nodiscard]] Result<Document> sortByPart(Document document, GroupKeys keys);
/// Each goes with the group at the top of the chain that feeds it.
[[nodiscard]] Result<Document> sortByChain(Document document, GroupKeys keys);

} // namespace furiko
