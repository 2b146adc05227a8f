#pragma once

#include "furiko/authoring/group_recipes.h"
#include "furiko/commands/command.h"
#include "furiko/document/group_edits.h"

namespace furiko {

// These commands are about the list of groups and their families. Each `define` describes its command and
// that one's fields.

enum class Direction { Up, Down };

struct NormalizationPatch {
    Patch<Normalization> position, angle;
};

struct AddGroup {
    std::string name;
    FURIKO_COMMAND(GroupKey);
};

struct AddRecipe {
    GroupRecipe recipe{};
    std::vector<std::string> outputs;
    std::optional<std::vector<std::string>> secondOutputs;
    std::optional<std::string> input, name;
    std::optional<float> lag;
    FURIKO_COMMAND(std::vector<GroupKey>);
};

struct CopyGroup {
    GroupKey group{};
    std::string name;
    bool mirrored = false;
    FURIKO_COMMAND(GroupKey);
};

struct SetGroups {
    std::vector<GroupKey> groups;
    std::optional<std::string> name, newId, folder;
    std::optional<bool> enabled, freeWiring, isLocked;
    std::optional<GroupKind> kind;
    NormalizationPatch normalization;
    FURIKO_COMMAND();
};

struct NameGroups {
    std::vector<GroupKey> groups;
    Translator translate; ///< The window names the groups in the user's language.
    FURIKO_COMMAND();
};

struct SortGroups {
    enum By { Part, Chain } by{};
    std::vector<GroupKey> groups;
    FURIKO_COMMAND();
};

struct MoveGroups {
    std::vector<GroupKey> groups;
    std::optional<int> before; ///< Places count from 1.
    std::optional<Direction> by;
    FURIKO_COMMAND();
};

struct DeleteGroups {
    std::vector<GroupKey> groups;
    FURIKO_COMMAND();
};

struct RestoreGroups {
    std::vector<GroupKey> groups;
    FURIKO_COMMAND();
};

struct LinkFamily {
    GroupKey master{};
    std::vector<GroupKey> groups;
    std::optional<float> spread;
    int seed = 0;
    FURIKO_COMMAND(int);
};

struct LeaveFamily {
    std::vector<GroupKey> groups;
    FURIKO_COMMAND();
};

struct OverrideMaster {
    std::vector<GroupKey> groups;
    std::optional<SegmentField> field;
    bool overrides = true;
    FURIKO_COMMAND();
};

struct SuggestFamilies {
    struct Family {
        GroupKey master{};
        std::vector<GroupKey> members;
    };
    FURIKO_COMMAND(std::vector<Family>);
};

struct PutPhysics {
    std::string id;
    SetGroups settings;
    std::optional<std::vector<Input>> inputs;
    std::optional<std::vector<Output>> outputs;
    std::optional<std::vector<Patch<Segment>>> segments;
    std::optional<int> segmentCount;
    std::optional<float> outputScale;
    Patch<Segment> allSegments;
    FURIKO_COMMAND(GroupKey);
};

struct DeletePhysics {
    struct Report {
        std::string id;
        bool isRestored = false;
    };
    GroupKey group{};
    FURIKO_COMMAND(Report);
};

struct ConfigurePhysics {
    std::vector<GroupKey> order;
    std::optional<float> fps;
    FURIKO_COMMAND(std::vector<GroupKey>);
};

struct ImportPhysics {
    enum Match { ById, ByOutputs };
    struct Report {
        std::vector<GroupKey> imported, disabled;
        std::vector<std::string> missingParameters;
        std::map<std::string, std::string> mapping;
    };
    std::filesystem::path path;
    std::optional<std::vector<int>> skipped; ///< The file's groups count from 1.
    std::optional<Match> match;
    std::optional<bool> suggests;
    bool replaces = true;
    std::map<std::string, std::string> mapping;
    FURIKO_COMMAND(Report);
};

} // namespace furiko
