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
/// Returns the model3.json of VTube Studio's copy. Throws Error if the model is not installed.
std::filesystem::path installedManifestOf(const Document &document, const DocumentFiles &files);

/// Names the installed model that is written to, and the port on which VTube Studio is reached.
struct SyncTarget {
    std::filesystem::path manifest;
    std::optional<int> port;
    Diagnostics &notes;
    Progress &progress;
};

/// Writes the files of a plan. `physics` is the path of the installed model's physics file.
using PlanWriter = std::function<void(WritePlan plan, const std::filesystem::path &physics)>;

// The next two functions write while VTube Studio has the model unloaded, and return whether it reloaded.

/// Writes the document's physics into the installed model. The first sync backs up the original files.
bool syncModel(const Document &document, const DocumentFiles &files, const SyncTarget &target,
               const PlanWriter &write);
bool restoreModel(VtsOriginal original, const SyncTarget &target, const PlanWriter &write);

} // namespace furiko
