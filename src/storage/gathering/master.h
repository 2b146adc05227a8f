#pragma once

#include "furiko/document/delivery.h"
#include "furiko/formats/cubism/cmo3.h"

// A master is a Cubism Editor project. Furiko makes from it the files that the Editor would export, so that
// it is a model like any other. Everything here throws Error.
namespace furiko {

struct MasterReading {
    std::uint64_t hash = 0;
    Cmo3 project;
};

/// Returns `earlier` if the file is still the same.
std::shared_ptr<const MasterReading> readMaster(const std::filesystem::path &path,
                                                std::shared_ptr<const MasterReading> earlier = {});

/// Describes an export of the same model, which lies in the master's folder or up to two below it.
struct MasterExport {
    Diagnostic verdict; ///< This says whether it poses as the master does.
    /// This is its model3.json, if it surely is the master's: it poses alike, or is named after it.
    std::filesystem::path manifest;
    bool isNamesake = false;
};

std::optional<MasterExport> findExportOf(const std::filesystem::path &path, const Rig &rig);

/// Returns the master's model as files. Motions, expressions and all else that it lacks come from the
/// model3.json `exported`, unless that is empty.
ModelSource gatherMaster(const std::filesystem::path &path, std::shared_ptr<const MasterReading> reading,
                         const std::filesystem::path &exported, const FileChoices &choices);

} // namespace furiko
