#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// Folders only say where a group is listed. None of these functions changes the order of evaluation.

/// Returns the names of the folders, in the order of their first groups.
std::vector<std::string> foldersOf(const Document &document);
/// Puts the groups into a folder. An empty name takes them out of their folders.
[[nodiscard]] Result<Document> setFolder(Document document, GroupKeys keys, const std::string &folder);
/// Puts each group into a folder named after the part that it moves, or after the enclosing part if that
/// folder would hold few groups. A group that moves no art goes by the folder of its first output.
[[nodiscard]] Result<Document> sortByPart(Document document, GroupKeys keys);
/// Puts each group into one folder with the group at the top of the chain that feeds it.
[[nodiscard]] Result<Document> sortByChain(Document document, GroupKeys keys);

} // namespace furiko
