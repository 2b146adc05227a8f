#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/export.h"

namespace furiko {

/// Throws Error if an export to `path` would lose some of the edit that turned `before` into `after`. A
/// script that edits and exports in one run has no project file that would keep the edit.
void requireRoomForEdit(const Document &before, const Document &after, const std::filesystem::path &path);

/// Returns what a file of that name can hold. Throws Error if Furiko writes no such file.
ExportKind heldKindOf(const std::filesystem::path &path);

} // namespace furiko
