#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/vts_settings.h"
#include "furiko/physics/group.h"
#include "furiko/playback/model.h"

#include <map>
#include <set>

namespace furiko {

/// The files that a model came as. They are what is delivered, but for those that an edit touches.
struct ModelSource {
    /// By their paths from the folder of the model3.json, with forward slashes, as the disk spelled them.
    using Files = std::map<std::string, Shared<std::string>>;

    std::string manifest; ///< Which of the files is the model3.json.
    Files files;
    /// The ids that parameters of the moc3 have been given since. That of a deleted one is empty.
    std::map<std::string, std::string> renamedParameters;

    std::set<std::string> repaired;      ///< The files that a fix has changed.
    std::vector<std::string> passedOver; ///< Working files and the like, which are not delivered.

    // What was found on reading them. A project does not store it.
    std::filesystem::path folder;                 ///< For messages.
    std::map<std::string, Diagnostic> unreadable; ///< Files that are there but could not be taken, and why.
    Shared<Model> model;
    std::optional<Shared<PhysicsSet>> physics;             ///< Unless there is none, or it is damaged.
    std::vector<std::string> motionFiles, expressionFiles; ///< Of each of the model's.
    std::string vtsFile;                                   ///< Empty if it has no .vtube.json.
    std::optional<VtsSettings> vts;                        ///< Unless it has none, or that is damaged.
    Diagnostics faults;                                    ///< What the model opened without.

    void repair(const std::string &name, std::string bytes)
    {
        files.at(name) = std::move(bytes);
        repaired.insert(name);
    }

    bool operator==(const ModelSource &other) const
    {
        return manifest == other.manifest && files == other.files
               && renamedParameters == other.renamedParameters;
    }
};

} // namespace furiko
