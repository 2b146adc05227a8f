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

/// The values are in the order of the alternatives of Preset::values.
enum class PresetKind { Pendulum, Inputs };
inline constexpr std::array<std::string_view, 2> presetKindNames{"pendulum", "inputs"};

struct Preset {
    std::string name; ///< The name of a built-in preset is a FURIKO_TEXT.
    std::variant<PendulumPreset, InputPreset> values;

    PresetKind kind() const { return static_cast<PresetKind>(values.index()); }

    bool operator==(const Preset &) const = default;
};

const std::vector<Preset> &builtInPresets();

/// Returns the built-in preset with that English name, which must exist.
const Preset &builtInPreset(std::string_view name);

Preset presetFrom(const Group &group, PresetKind kind, std::string name);

/// Applies a preset. Inputs that the document cannot use, or that the group drives, are skipped.
[[nodiscard]] Group applyPreset(Group group, const Preset &preset, const Document &document);

/// Returns a new group with head and body inputs, one segment, no output and no id.
Group blankGroup(const Document &document);

} // namespace furiko
