#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

enum class ExportKind { Physics, Project };

/// The kind that a file's name asks for. Throws Error if it asks for none that can be written.
ExportKind exportKindOf(const std::filesystem::path &path);

/// Throws Error unless the name is one for that kind.
void checkExportName(const std::filesystem::path &path, ExportKind kind);

/// A file's content, made but not yet written.
struct Export {
    std::string bytes;
    Diagnostics notes; ///< What it leaves out, and why.
};

/// Throws Error.
Export prepareExport(const Document &document, ExportKind kind, const std::filesystem::path &path);

} // namespace furiko
