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

/// Holds an export of the same model, which lies in the master's folder or up to two below it.
struct MasterExport {
    std::filesystem::path entry; ///< This is its model3.json, or a moc3 that none names.
    Shared<Rig> rig;
    int version = 0; ///< This is its moc3's.
};

/// Of several, it takes the one in the folder `preferred`, or else the one that is most alike.
std::optional<MasterExport> findExportOf(const std::filesystem::path &path, const Rig &rig,
                                         const std::filesystem::path &preferred = {});

/// Says whether the export poses as the master does.
Diagnostic verdictOn(const MasterExport &exported, const Rig &rig, const std::filesystem::path &path);

/// Returns the master's model as files. Motions, expressions and all else that it lacks come from the export.
ModelSource gatherMaster(const std::filesystem::path &path, std::shared_ptr<const MasterReading> reading,
                         const std::optional<MasterExport> &exported, const FileChoices &choices);

} // namespace furiko
