#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"
#include "furiko/formats/files.h"
#include "furiko/formats/physics_link.h"

namespace furiko {

enum class ExportKind { Physics, Project, Model };

/// The kind that a file's name asks for. Throws Error if it asks for none that can be written.
ExportKind exportKindOf(const std::filesystem::path &path);

/// Throws Error unless the name is one for that kind.
void checkExportName(const std::filesystem::path &path, ExportKind kind);

/// Throws Error unless the name has that ending, which is in lower case.
void requireEnding(const std::filesystem::path &path, std::string_view ending);

/// A file's content, made but not yet written.
struct Export {
    std::string bytes;
    Diagnostics notes; ///< What it leaves out, and why.
    std::optional<MissingLink> missingLink;
    std::vector<NamedBytes> companions; ///< What a model3.json names, by path from its folder.
};

/// Throws Error.
Export prepareExport(const Document &document, ExportKind kind, const std::filesystem::path &path);

/// A copy of a Cubism Editor project, with the document's physics in place of its own. Throws Error, also if
/// `copy` is the original.
Export prepareCmo3Copy(const Document &document, const std::filesystem::path &original,
                       const std::filesystem::path &copy);

enum class Backups { None, KeepFirst };

/// The file itself is written last. Throws Error.
void writeExport(const Export &content, const std::filesystem::path &path, Backups backups = Backups::None);

} // namespace furiko
