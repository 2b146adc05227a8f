#pragma once

#include "furiko/document/document.h"

#include <variant>

namespace furiko {

/// Replaces all of a group's segments.
struct PendulumPreset {
    std::vector<Segment> segments;

    bool operator==(const PendulumPreset &) const = default;
};

/// Replaces all of a group's inputs and both normalizations.
struct InputPreset {
    std::vector<Input> inputs;
    Normalization position;
    Normalization angle;

    bool operator==(const InputPreset &) const = default;
};

/// Holds a whole group, apart from the parameters that it drives.
struct GroupPreset {
    PendulumPreset pendulum;
    InputPreset inputs;
    float fps = 60;  ///< The segments are tuned for this rate.
    float peak = 60; ///< The test motion takes each output to this percentage of its parameter's end.
    bool dropsUnread =
        false; ///< Segments below the last one that an output reads are left out. It is not stored.

    bool operator==(const GroupPreset &) const = default;
};

/// The values are in the order of the alternatives of Preset::values.
enum class PresetKind { Pendulum, Inputs, Group };
inline constexpr std::array<std::string_view, 3> presetKindNames{"pendulum", "inputs", "group"};

struct Preset {
    std::string name; ///< The name of a built-in preset is a FURIKO_TEXT.
    std::variant<PendulumPreset, InputPreset, GroupPreset> values;

    PresetKind kind() const { return static_cast<PresetKind>(values.index()); }

    bool operator==(const Preset &) const = default;
};

/// Returns the pendulums and the inputs that generators and scripts start from. See libraryEntries() for
/// groups.
const std::vector<Preset> &builtInPresets();

/// Returns the built-in preset with that English name, which must exist.
const Preset &builtInPreset(std::string_view name);

/// Makes a preset of a group's pendulum or of its inputs.
Preset presetFrom(const Group &group, PresetKind kind, std::string name);

/// Applies a pendulum or inputs. Inputs that the document cannot use, or that the group drives, are skipped.
[[nodiscard]] Group applyPreset(Group group, const Preset &preset, const Document &document);

/// Returns a new group with head and body inputs, one segment, no output and no id.
Group blankGroup(const Document &document);

} // namespace furiko
