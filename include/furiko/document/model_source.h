#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/vts_settings.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"

#include <chrono>
#include <map>
#include <set>

namespace furiko {

/// A file that lies with a model, in a folder, in a zip or in memory. It is read only if it is wanted.
struct NearbyFile {
    std::uintmax_t size = 0;
    std::function<Shared<std::string>()> read; ///< It throws Error.
    bool isOutside = false;                    ///< A link or a path leads out of the model's folder to it.
};

/// The files that a model came as. They are what is delivered, but for those that an edit touches.
struct ModelSource {
    /// The keys are paths from the folder of the model3.json, with forward slashes, as the disk spelled them.
    using Files = std::map<std::string, Shared<std::string>>;

    std::string manifest; ///< This says which of the files is the model3.json.
    Files files;
    /// These are delivered as they are, and are no part of the model: the other contents of its zip.
    Files bundled;
    /// If the model came from a zip, this is its folder below the top one there, with a final slash, or "".
    std::optional<std::string> folderInZip;
    /// These are the ids that parameters of the moc3 have been given since. That of a deleted one is empty.
    std::map<std::string, std::string> renamedParameters;
    Files unrepaired; ///< This holds each file that a fix has changed, as it was read.

    // A project stores none of the following.
    std::filesystem::path folder;                 ///< Messages name files from here.
    std::map<std::string, NearbyFile> passedOver; ///< These lie with the model, and are not delivered.
    std::map<std::string, Diagnostic>
        unreadable; ///< These are there but could not be taken, for that reason.
    Shared<Model> model;
    std::optional<Shared<PhysicsSet>> physics; ///< It is absent if there is none, or it is damaged.
    std::vector<std::string> motionFiles, expressionFiles; ///< They are in the order of the model's lists.
    std::string vtsFile;                                   ///< It is empty if the model has no .vtube.json.
    std::optional<VtsSettings> vts; ///< It is absent if there is none, or it is damaged.
    Diagnostics faults;             ///< These say what the model opened without.

    void repair(const std::string &name, std::string bytes)
    {
        unrepaired.try_emplace(name, files.at(name));
        files.at(name) = std::move(bytes);
    }

    /// Returns the files without the repairs.
    Files filesAsRead() const
    {
        Files asRead = unrepaired;
        asRead.insert(files.begin(), files.end());
        return asRead;
    }

    bool operator==(const ModelSource &other) const
    {
        return manifest == other.manifest && files == other.files && bundled == other.bundled
               && renamedParameters == other.renamedParameters;
    }
};

/// What has happened in a model's folder. It tells a document's own exports there from the changes of other
/// programs. It is no part of the document's history, since undoing an edit does not undo an export.
struct FolderMemory {
    /// These are the files as other programs last left them. A project does not store them.
    ModelSource::Files read;
    /// These are the hashes of the files that the document has since written there, and 0 for each that it
    /// removed.
    std::map<std::string, std::uint64_t> written;
    std::optional<Shared<PhysicsSet>> writtenPhysics;
    /// If the physics that was read had been tuned by Furiko, this is what that tuning replaced.
    std::optional<Shared<PhysicsSet>> untunedPhysics;
    /// A texture that was written after this time may belong with the next moc3. A project goes by its file's
    /// time.
    std::optional<std::chrono::system_clock::time_point> mocReadAt;
};

} // namespace furiko
