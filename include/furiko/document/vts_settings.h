#pragma once

#include "furiko/model/mapping.h"

#include <map>

namespace furiko {

/// What Furiko reads of a model's .vtube.json.
struct VtsSettings {
    static constexpr float usualStrength = 50; ///< As in Cubism Editor.
    static constexpr float mostMultiplier = 2;
    static constexpr int mappingLimit = 5000;
    /// What the file's rate may be, by its number there. The last is the app's own frame rate.
    static constexpr std::array<float, 4> rates{30, 60, 120, 0};

    /// By group id. One that is absent is 1.
    using Multipliers = std::map<std::string, float>;

    struct Hotkey {
        std::string name;
        std::string action;
        std::string file;

        bool operator==(const Hotkey &) const = default;
    };

    // These are never edited.
    std::string modelId;
    std::string idleAnimation;
    std::vector<Hotkey> hotkeys;
    bool usesPhysics = true;
    bool usesLegacyPhysics = false;
    float wind = 0;

    Shared<Mappings> mappings;
    std::optional<float> fps; ///< One of `rates`; nothing for that of the physics.
    float strength = usualStrength;
    Multipliers strengths;
    Multipliers winds;
    Multipliers drags;

    bool operator==(const VtsSettings &) const = default;
};

inline constexpr std::array vtsMultiplierLists{&VtsSettings::strengths, &VtsSettings::winds,
                                               &VtsSettings::drags};

/// What a model that has no settings yet is given, for physics of that rate.
float nearestVtsRate(float fps);

struct GroupRename {
    std::string from;
    std::string to;
    bool isShared = false; ///< Another group keeps the old id.
};

[[nodiscard]] VtsSettings withGroupsRenamed(VtsSettings settings, std::span<const GroupRename> renames);

/// Settings that were edited here, and what they were before.
struct VtsEdit {
    VtsSettings base;
    VtsSettings edited;

    bool operator==(const VtsEdit &) const = default;
};

/// `theirs`, with what was changed from `base` to `ours`. VTube Studio rewrites its file all the time.
[[nodiscard]] VtsSettings mergeVts(const VtsSettings &base, const VtsSettings &ours, VtsSettings theirs);

} // namespace furiko
