#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/overwrite.h"

namespace furiko {

// Which files a save or an export consists of. Nothing here writes. Each throws Error.

enum class ExportKind { Physics, Project, Model };
inline constexpr std::array<std::string_view, 3> exportKindNames{"physics", "project", "model"};

/// The kind that a file's name asks for.
ExportKind exportKindOf(const std::filesystem::path &path);
/// Throws unless the name is one for that kind.
void checkExportName(const std::filesystem::path &path, ExportKind kind);
/// Throws unless the name has that ending, which is in lower case.
void requireEnding(const std::filesystem::path &path, std::string_view ending);

WritePlan planProject(const Document &document, const std::filesystem::path &path);
WritePlan planPhysics(const Document &document, const std::filesystem::path &path);
/// A model3.json with all its files, or a zip of those. No file of another model in that folder is changed.
/// What an earlier export put there and is no longer the model's is removed; `memory` tells that for its own
/// folder.
WritePlan planModel(const Document &document, const std::filesystem::path &path,
                    const FolderMemory &memory = {});
/// A copy of a Cubism Editor project, with the document's physics in place of its own. It is refused if
/// `copy` is the original.
WritePlan planCmo3Copy(const Document &document, const std::filesystem::path &original,
                       const std::filesystem::path &copy);

} // namespace furiko
