#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/overwrite.h"

namespace furiko {

// These functions plan the files of a save or an export, and write nothing. Each throws Error.

enum class ExportKind { Physics, Project, Model };
inline constexpr std::array<std::string_view, 3> exportKindNames{"physics", "project", "model"};

/// Returns the kind of export that a file's name asks for.
ExportKind exportKindOf(const std::filesystem::path &path);
/// Throws unless the file's name suits that kind of export.
void checkExportName(const std::filesystem::path &path, ExportKind kind);
/// Throws unless the name has that ending, which is in lower case.
void requireEnding(const std::filesystem::path &path, std::string_view ending);

WritePlan planProject(const Document &document, const std::filesystem::path &path);
WritePlan planPhysics(const Document &document, const std::filesystem::path &path);
/// Plans a model3.json with all its files, or a zip of those. No file of another model in that folder is
/// changed. Files of an earlier export that the model no longer has are removed; `memory` identifies them in
/// the model's own folder.
WritePlan planModel(const Document &document, const std::filesystem::path &path,
                    const FolderMemory &memory = {});
/// Plans a copy of a Cubism Editor project with the document's physics and, if `carriesRig`, the edits of its
/// rig. The document must be up to date with its files. Refuses if `copy` is the original.
WritePlan planCmo3Copy(const Document &document, const std::filesystem::path &original,
                       const std::filesystem::path &copy, bool carriesRig = true);

} // namespace furiko
