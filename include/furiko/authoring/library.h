#pragma once

#include "furiko/core/result.h"
#include "furiko/document/presets.h"
#include "furiko/tuning/feel.h"

namespace furiko {

// The Library holds whole groups that can be given to any model, at any frame rate.

/// Describes a built-in entry. Its texts are FURIKO_TEXT.
struct LibraryEntry {
    Preset preset;
    const char *shelf = "";
    const char *about = "";
};

const std::vector<LibraryEntry> &libraryEntries();

/// Makes a preset of any kind from one of the document's groups.
Preset presetOf(const Document &document, GroupKey key, PresetKind kind, std::string name);

/// Says how much of a whole group's preset is taken.
enum class PresetPart { All, Pendulum, Inputs };

/// Gives a group a preset of any kind, and keeps its outputs. The pendulum of a whole group is converted to
/// the document's rate, and is divided into more segments if the outputs read more. If all of it is taken,
/// the scales are fitted to its peak.
[[nodiscard]] Result<Document> withPreset(Document document, GroupKey key, const Preset &preset,
                                          PresetPart part);

/// Adds a group that drives `parameters`, from the root to the tip. Its key is `document.nextKey()`.
[[nodiscard]] Result<Document> withNewGroup(Document document, const Preset &preset,
                                            const std::vector<std::string> &parameters);

/// Holds how a preset swings on a standard model under the test motion that suits it.
struct PresetSwing {
    std::vector<float> lengths;            ///< These are the segments' shares of the whole length.
    std::vector<float> push;               ///< This is the strength of the motion in each frame.
    std::vector<std::vector<float>> bends; ///< Each segment has its output in each frame, from -1 to 1.
    TestMotion motion = TestMotion::Pull;
    Feel feel;
};

PresetSwing swingOf(const Preset &preset);

} // namespace furiko
