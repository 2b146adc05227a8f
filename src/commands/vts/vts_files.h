#pragma once

#include "files/writing.h"

namespace furiko {

inline constexpr Message vtsMaySaveOver{
    Severity::Notice, "may-be-saved-over",
    FURIKO_TEXT("if VTube Studio has this model loaded, it will save over these settings; use Sync then")};

/// What the document's settings for VTube Studio were when that model3.json last got them.
VtsSettings writtenVtsOf(const Call &call, const std::filesystem::path &manifest);

/// As writeOut(), but the document's edits of those settings also go into the .vtube.json that `manifest`
/// has, if it has one. What VTube Studio has changed there meanwhile stays.
Result<Outcome> writeWithVts(const Call &call, WritePlan plan, const std::filesystem::path &manifest,
                             const std::filesystem::path &path, std::optional<ExportKind> kind = {},
                             AcceptedRisks byDefault = {});

/// The document as it is exported whole.
Document exportedModelOf(const Document &document);

} // namespace furiko
