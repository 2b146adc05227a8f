#pragma once

#include "furiko/storage/document_files.h"

namespace furiko {

inline constexpr Message vtsMaySaveOver{
    Severity::Notice, "may-be-saved-over",
    FURIKO_TEXT("if VTube Studio has this model loaded, it will save over these settings; use Sync then")};

/// Returns the document's settings for VTube Studio as they were when that model3.json last got them.
VtsSettings writtenVtsOf(const Document &document, const DocumentFiles &files,
                         const std::filesystem::path &manifest);

/// Has the plan merge the document's edits of those settings into the .vtube.json of `manifest`, if it has
/// one. What VTube Studio has changed there meanwhile stays. Returns the settings that then stand for the
/// document's. Throws Error.
VtsSettings planVtsSettings(WritePlan &plan, const Document &document, const DocumentFiles &files,
                            const std::filesystem::path &manifest, bool isOnlyPhysics);

} // namespace furiko
