#pragma once

#include "furiko/storage/document_files.h"

namespace furiko {

inline constexpr Message vtsMaySaveOver{
    Severity::Notice, "may-be-saved-over",
    FURIKO_TEXT("if VTube Studio has this model loaded, it will save over these settings; use Sync then")};

/// Returns the document's VTube Studio settings as they were when they were last written for `manifest`.
VtsSettings writtenVtsOf(const Document &document, const DocumentFiles &files,
                         const std::filesystem::path &manifest);

/// Extends the plan to merge the document's edits of the VTube Studio settings into the .vtube.json of
/// `manifest`, if there is one. Changes that VTube Studio has made to that file are kept. Returns the
/// settings that count as written once the plan is carried out. Throws Error.
VtsSettings planVtsSettings(WritePlan &plan, const Document &document, const DocumentFiles &files,
                            const std::filesystem::path &manifest, bool isOnlyPhysics);

} // namespace furiko
