#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"
#include "furiko/document/delivery.h"
#include "furiko/document/generators.h"
#include "furiko/document/model_source.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"
#include "furiko/physics/group_key.h"

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace furiko {

/// Says what made a group. Every origin but Custom is a generator.
enum class Origin { Custom, Preset, Skeleton, Swing, Simulation };

/// Returns "custom", "preset" and so on, as files and scripts spell an origin.
std::string_view originName(Origin origin);
std::optional<Origin> originFromName(std::string_view name);

/// Describes how a group follows the master of its family; see families.h.
struct FamilyLink {
    GroupKey master{};
    float spread = 0; ///< The family was linked with this spread.
    /// These relate the group's values to the master's, in SegmentField order. Mobility's is an exponent.
    std::array<float, 4> ratios{1, 1, 1, 1};
    std::array<bool, 4> overrides{}; ///< Each says whether the group keeps its own value of that field.

    bool operator==(const FamilyLink &) const = default;
};

/// Says what a group is for. Only swings are reached by a change to the whole rig.
enum class GroupKind { Swing, BodyFollow, FaceEffect };

inline constexpr std::array<std::string_view, 3> groupKindNames{"swing", "body_follow", "face_effect"};

/// Describes a change of feel in a client's words. Each member is a factor.
struct Adjustment {
    static constexpr float least = 0.1f;
    static constexpr float most = 10;
    static constexpr float leastTotal = 1.0f / 1024; ///< A running total stays between this and its inverse.

    float amount = 1; ///< This multiplies the peak.
    float speed = 1;  ///< This divides the period.
    float bounce = 1; ///< This multiplies the time that a swing takes to die down.

    bool operator==(const Adjustment &) const = default;
};

/// Holds a group and what a project stores about it.
struct GroupEntry {
    GroupKey key{};
    Origin origin = Origin::Custom;
    Shared<Group> group;                    ///< This version plays and is exported.
    std::optional<Shared<Group>> generated; ///< Its generator last made this. A custom group has none.
    bool enabled = true;
    bool freeWiring = false; ///< It may break the wiring rules; see status.h.
    std::string folder; ///< The group is listed under this heading, which does not affect evaluation order.
    std::optional<FamilyLink> family; ///< It is set if the group follows a master.
    std::optional<GroupKind> kind;    ///< It is set if the user has corrected the guess; see kinds.h.
    bool isLocked = false;
    Adjustment adjusted; ///< This is the running total since the last saved version.

    bool isModified() const { return generated && *generated != group; }

    bool operator==(const GroupEntry &) const = default;
};

/// Holds a named snapshot of the physics.
struct Revision {
    std::string name;
    float fps = 60;
    std::vector<Shared<GroupEntry>> groups;

    bool operator==(const Revision &) const = default;
};

/// Links a document to the model that its physics is for.
struct ModelLink {
    std::filesystem::path manifest; ///< This is the model3.json's absolute path, or empty if not in a folder.
    std::optional<Shared<Model>> loaded; ///< It is empty if unreadable. Its parameters are the document's.
    bool isOwned = false;                ///< The model was made or edited in Furiko, so the project holds it.
    std::optional<Shared<ModelSource>> source; ///< It is empty if the model was made in Furiko.
    std::filesystem::path bareMoc3;            ///< This is the moc3 in a folder, if no model3.json names it.
    std::filesystem::path
        master; ///< This is the Cubism Editor project that the source was made from, if any.
    std::filesystem::path masterExport; ///< This model3.json gives the master its motions and other files.

    // The next two members are ignored by operator==.
    /// This is the physics that the groups were edited from, while that is not the physics of the source: the
    /// model is missing, its physics is damaged, or a merge with it waits for the user.
    std::optional<Shared<PhysicsSet>> physicsAsRead;
    /// This only passes between a project's file and the open document, which keeps the memory up to date.
    Shared<FolderMemory> memory;

    /// Returns the file on disk that the model is read from, or an empty path if there is none.
    const std::filesystem::path &entry() const { return manifest.empty() ? bareMoc3 : manifest; }
    /// Returns whether the rig was made or edited in Furiko, so that no source file matches it.
    bool hasOwnRig() const { return isOwned && (!source || (*source)->model->rig != (*loaded)->rig); }

    bool operator==(const ModelLink &other) const
    {
        // The files come first, since they differ sooner than the pixels of their textures do.
        return std::tie(manifest, bareMoc3, master, masterExport, isOwned, source, loaded)
               == std::tie(other.manifest, other.bareMoc3, other.master, other.masterExport, other.isOwned,
                           other.source, other.loaded);
    }
};

/// Holds a whole project as one value. Copies share their groups and parameters.
struct Document {
    float fps = 60;
    Forces forces;
    std::vector<Shared<GroupEntry>> groups; ///< They are in evaluation order.

    /// With a model, this holds exactly the model's parameters. Without one, it grows as groups name more.
    Shared<ParameterTable> parameters;
    std::optional<ModelLink> model;
    std::vector<Shared<Take>> takes; ///< Each take has a unique name.
    Shared<Generators> generators;
    Shared<Delivery> delivery;
    std::vector<Shared<Revision>> revisions; ///< The oldest comes first. Each has a unique name.
    std::optional<Shared<VtsEdit>> vtsEdit;  ///< See vts.h.

    /// Returns null if there is no model to draw.
    const Model *loadedModel() const { return model && model->loaded ? &**model->loaded : nullptr; }

    /// Returns null unless the model came as files.
    const ModelSource *modelSource() const { return model && model->source ? &**model->source : nullptr; }

    int groupCount() const { return static_cast<int>(groups.size()); }
    /// Returns the keys of all groups, in order.
    std::vector<GroupKey> keys() const;
    std::vector<Group> plainGroups() const;
    std::optional<int> indexOf(GroupKey key) const;
    /// Returns null if no group has the key.
    const GroupEntry *find(GroupKey key) const;

    /// Returns the key that the next new group gets.
    GroupKey nextKey() const;

    /// Returns the id by which groups can use a parameter, if any. Either spelling finds a standard one.
    std::optional<std::string> usableId(const std::string &parameter) const;

    bool operator==(const Document &) const;
};

} // namespace furiko
