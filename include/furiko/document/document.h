#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"
#include "furiko/document/delivery.h"
#include "furiko/document/generators.h"
#include "furiko/document/model_source.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"
#include "furiko/physics/group_key.h"

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace furiko {

/// What made a group. All but Custom are generators.
enum class Origin { Custom, Preset, Skeleton, Swing, Simulation };

/// "custom", "preset" and so on, as files and scripts spell them.
std::string_view originName(Origin origin);
std::optional<Origin> originFromName(std::string_view name);

/// How a group follows the master of its family; see families.h.
struct FamilyLink {
    GroupKey master{};
    float spread = 0; ///< The one that the family was linked with.
    /// Its values against the master's, in the order of SegmentField. That of the mobility is an exponent.
    std::array<float, 4> ratios{1, 1, 1, 1};
    std::array<bool, 4> overrides{}; ///< Which of them it keeps for itself.

    bool operator==(const FamilyLink &) const = default;
};

/// A group as a project holds it.
struct GroupEntry {
    GroupKey key{};
    Origin origin = Origin::Custom;
    Shared<Group> group;                    ///< What plays and exports.
    std::optional<Shared<Group>> generated; ///< What its generator last made, unless it is custom.
    bool enabled = true;
    bool freeWiring = false; ///< It may break the wiring rules; see status.h.
    std::string folder; ///< The heading that it is listed under. It has no say in the order of evaluation.
    std::optional<FamilyLink> family; ///< If it follows a master.

    bool isModified() const { return generated && *generated != group; }

    bool operator==(const GroupEntry &) const = default;
};

/// The physics as it was at some time, kept under a name.
struct Revision {
    std::string name;
    float fps = 60;
    std::vector<Shared<GroupEntry>> groups;

    bool operator==(const Revision &) const = default;
};

/// The model that a document's physics is for.
struct ModelLink {
    std::filesystem::path manifest;      ///< The model3.json; absolute. Empty unless it lies in a folder.
    std::optional<Shared<Model>> loaded; ///< Unless it could not be read. Its parameters are the document's.
    bool isOwned = false;                ///< It was made or edited here, so the project holds it.
    std::optional<Shared<ModelSource>> source; ///< Unless it was made here.
    std::filesystem::path bareMoc3;            ///< This is the moc3 in a folder, if no model3.json names it.

    // These two take no part in comparing.
    /// This is the physics that the groups were edited from, while that is not the physics of the source: the
    /// model is missing, its physics is damaged, or a merge with it waits for the user.
    std::optional<Shared<PhysicsSet>> physicsAsRead;
    /// This only passes between a project's file and the open document, which keeps the memory up to date.
    Shared<FolderMemory> memory;

    /// Returns the file on disk that the model is read from, or an empty path if there is none.
    const std::filesystem::path &entry() const { return manifest.empty() ? bareMoc3 : manifest; }
    /// Whether no files have the rig as it is.
    bool hasOwnRig() const { return isOwned && (!source || (*source)->model->rig != (*loaded)->rig); }

    bool operator==(const ModelLink &other) const
    {
        // The files come first, since they differ sooner than the pixels of their textures do.
        return std::tie(manifest, bareMoc3, isOwned, source, loaded)
               == std::tie(other.manifest, other.bareMoc3, other.isOwned, other.source, other.loaded);
    }
};

/// A whole project as one value. Copies share their groups and parameters.
struct Document {
    float fps = 60;
    Forces forces;
    std::vector<Shared<GroupEntry>> groups; ///< In evaluation order.

    /// With a model, exactly its parameters. Without one, the table grows to hold whatever groups name.
    Shared<ParameterTable> parameters;
    std::optional<ModelLink> model;
    std::vector<Shared<Take>> takes; ///< Their names differ.
    Shared<Generators> generators;
    Shared<Delivery> delivery;
    std::vector<Shared<Revision>> revisions; ///< The oldest first. Their names differ.
    std::optional<Shared<VtsEdit>> vtsEdit;  ///< See vts.h.

    /// Null if there is none to draw.
    const Model *loadedModel() const { return model && model->loaded ? &**model->loaded : nullptr; }

    /// Null unless the model came as files.
    const ModelSource *modelSource() const { return model && model->source ? &**model->source : nullptr; }

    int groupCount() const { return static_cast<int>(groups.size()); }
    /// Of all groups, in order.
    std::vector<GroupKey> keys() const;
    std::vector<Group> plainGroups() const;
    std::optional<int> indexOf(GroupKey key) const;
    /// Null if there is none.
    const GroupEntry *find(GroupKey key) const;

    /// The key that the next new group gets.
    GroupKey nextKey() const;

    /// The id under which groups here can use a parameter, if they can. A standard parameter is found in
    /// either spelling.
    std::optional<std::string> usableId(const std::string &parameter) const;

    bool operator==(const Document &) const;
};

} // namespace furiko
