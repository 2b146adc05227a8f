#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/vts_settings.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"

#include <chrono>
#include <map>
#include <set>

namespace furiko {

/// Describes a file beside a model, in a folder, in a zip or in memory. It is read only on demand.
struct NearbyFile {
    std::uintmax_t size = 0;
    std::function<Shared<std::string>()> read; ///< It throws Error.
    bool isOutside = false;                    ///< A link or a path leads out of the model's folder to it.
};

/// Says which object of a Cubism Editor project has an id, and holds what a moc3 cannot.
struct Identity {
    enum Kind {
        PartKind,
        DeformerKind,
        MeshKind,
        ParameterKind
    }; ///< The first three are those of ObjectRef.

    Kind kind = MeshKind;
    std::string id, uuid, name;
    bool isLocked = false;

    bool operator==(const Identity &) const = default;
};

struct MasterReading;

/// Holds the files that a model came as. They are delivered unchanged, except those that an edit touches.
struct ModelSource {
    /// The keys are paths from the folder of the model3.json, with forward slashes, as the disk spelled them.
    using Files = std::map<std::string, Shared<std::string>>;

    std::string manifest; ///< This says which of the files is the model3.json.
    Files files;
    /// These are the other contents of the model's zip. They are delivered unchanged.
    Files bundled;
    /// If the model came from a zip, this is its folder below the top one there, with a final slash, or "".
    std::optional<std::string> folderInZip;
    /// This maps the moc3's parameter ids to their present ids. A deleted parameter maps to an empty id.
    std::map<std::string, std::string> renamedParameters;
    Files unrepaired; ///< This holds each file that a fix has changed, as it was read.

    /// The model has these if its files were made from a Cubism Editor project.
    std::vector<Identity> identities;

    // A project stores none of the following.
    std::filesystem::path folder; ///< Messages name files from here.
    std::shared_ptr<const MasterReading>
        master; ///< This saves reading that project again while it is unchanged.
    std::map<std::string, NearbyFile> passedOver; ///< These lie with the model, and are not delivered.
    std::map<std::string, Diagnostic> unreadable; ///< These files exist but could not be read.
    Shared<Model> model;
    std::optional<Shared<PhysicsSet>> physics; ///< It is absent if there is none, or it is damaged.
    std::vector<std::string> expressionFiles;  ///< They are in the order of the model's expressions.
    std::string vtsFile;                       ///< It is empty if the model has no .vtube.json.
    std::optional<VtsSettings> vts;            ///< It is absent if there is none, or it is damaged.
    Diagnostics faults;                        ///< These say what the model opened without.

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
               && renamedParameters == other.renamedParameters && identities == other.identities;
    }
};

/// Records what has happened in a model's folder, to tell a document's own exports from other programs'
/// changes. It is not part of the document's history, since undoing an edit does not undo an export.
struct FolderMemory {
    /// These are the files as other programs last left them. A project does not store them.
    ModelSource::Files read;
    /// These are the hashes of the files that the document has written since, with 0 for a removed file.
    std::map<std::string, std::uint64_t> written;
    std::optional<Shared<PhysicsSet>> writtenPhysics;
    /// If the physics that was read had been tuned by Furiko, this is what that tuning replaced.
    std::optional<Shared<PhysicsSet>> untunedPhysics;
    /// A texture written after this time may belong with the next moc3. A project uses its own file's time.
    std::optional<std::chrono::system_clock::time_point> mocReadAt;
};

} // namespace furiko
