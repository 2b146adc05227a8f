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

/// In the order of Preset::values' alternatives.
enum class PresetKind { Pendulum, Inputs };
inline constexpr std::array<std::string_view, 2> presetKindNames{"pendulum", "inputs"};

struct Preset {
    std::string name; ///< A built-in preset's is a FURIKO_TEXT.
    std::variant<PendulumPreset, InputPreset> values;

    PresetKind kind() const { return static_cast<PresetKind>(values.index()); }

    bool operator==(const Preset &) const = default;
};

const std::vector<Preset> &builtInPresets();

/// By its English name, which must be one.
const Preset &builtInPreset(std::string_view name);

Preset presetFrom(const Group &group, PresetKind kind, std::string name);

/// Inputs that the document cannot use, or that the group drives, are skipped.
[[nodiscard]] Group applyPreset(Group group, const Preset &preset, const Document &document);

/// What a new group starts as: head and body inputs, one segment, no output, no id.
Group blankGroup(const Document &document);

} // namespace furiko
