#pragma once

#include "furiko/document/document.h"

#include <span>

// These functions are about a model that came as files. Each throws Error.

namespace furiko {

/// Describes a file in a model's folder or zip.
struct ListedFile {
    std::string name; ///< This is its path from the model's folder.
    std::uintmax_t size = 0;
    bool isDelivered = false;
    bool isRequired = false; ///< The model3.json or the .vtube.json names it, so it cannot be left out.
};

/// Returns the files that an export delivers and those that it leaves behind, sorted by name.
std::vector<ListedFile> deliveryListOf(const Document &document);

/// Returns the names of the files that a pattern means. In it `*` stands for any characters and `?` for one,
/// and letter case does not count. It may match a file's path, its name, or a folder that it is in.
std::vector<std::string> filesMatching(std::span<const ListedFile> files, const std::string &pattern);

/// Returns the document's choices of files with those changes. A choice that is the default anyway is not
/// kept, so that a project names no file that it does not hold.
FileChoices choicesWith(const Document &document, const FileChoices &changes);

} // namespace furiko
