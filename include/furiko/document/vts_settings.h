#pragma once

#include "furiko/model/mapping.h"

#include <map>

namespace furiko {

/// Holds what Furiko reads of a model's .vtube.json.
struct VtsSettings {
    static constexpr float usualStrength = 50; ///< At this strength, physics plays as in Cubism Editor.
    static constexpr float mostMultiplier = 2;
    static constexpr int mappingLimit = 5000;
    /// The file gives its frame rate as an index into this list. The last means the app's own frame rate.
    static constexpr std::array<float, 4> rates{30, 60, 120, 0};

    /// The keys are group ids. A group that is absent has a multiplier of 1.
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
    std::optional<float> fps; ///< It is one of `rates`, or empty to use the rate of the physics.
    float strength = usualStrength;
    Multipliers strengths;
    Multipliers winds;
    Multipliers drags;

    bool operator==(const VtsSettings &) const = default;
};

inline constexpr std::array vtsMultiplierLists{&VtsSettings::strengths, &VtsSettings::winds,
                                               &VtsSettings::drags};

/// Returns the VTube Studio rate that new settings get for physics of that frame rate.
float nearestVtsRate(float fps);

struct GroupRename {
    std::string from;
    std::string to;
    bool isShared = false; ///< Another group keeps the old id.
};

[[nodiscard]] VtsSettings withGroupsRenamed(VtsSettings settings, std::span<const GroupRename> renames);

/// Holds settings that were edited in Furiko, and what they were before.
struct VtsEdit {
    VtsSettings base;
    VtsSettings edited;

    bool operator==(const VtsEdit &) const = default;
};

/// Applies the changes from `base` to `ours` to `theirs`, since VTube Studio often rewrites its file.
[[nodiscard]] VtsSettings mergeVts(const VtsSettings &base, const VtsSettings &ours, VtsSettings theirs);

} // namespace furiko
