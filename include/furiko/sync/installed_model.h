#pragma once

#include "furiko/storage/document_files.h"
#include "furiko/storage/vts_original.h"

namespace furiko {

// These functions are about VTube Studio's copy of a model. Each throws Error.

struct InstallTarget {
    std::filesystem::path manifest;
    bool isNew = false;
};

/// Returns where the document is installed, or would be, among the models in a folder.
InstallTarget installTargetOf(const Document &document, const DocumentFiles &files,
                              const std::filesystem::path &models);
/// Returns the model3.json of the copy, which must be there.
std::filesystem::path installedManifestOf(const Document &document, const DocumentFiles &files);

/// The copy that is written to, and how VTube Studio is reached.
struct SyncTarget {
    std::filesystem::path manifest;
    std::optional<int> port;
    Diagnostics &notes;
    Progress &progress;
};

/// Writes a plan that has the copy's physics file.
using PlanWriter = std::function<void(WritePlan plan, const std::filesystem::path &physics)>;

// These two write while VTube Studio has the model unloaded, and return whether it has loaded it again.

/// Sends the document's physics. The first time, it keeps what was there.
bool syncModel(const Document &document, const DocumentFiles &files, const SyncTarget &target,
               const PlanWriter &write);
bool restoreModel(VtsOriginal original, const SyncTarget &target, const PlanWriter &write);

} // namespace furiko
