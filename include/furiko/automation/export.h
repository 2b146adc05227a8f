#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"
#include "furiko/formats/physics_link.h"

namespace furiko {

enum class ExportKind { Physics, Project };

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
};

/// Throws Error.
Export prepareExport(const Document &document, ExportKind kind, const std::filesystem::path &path);

} // namespace furiko
