#pragma once

#include "furiko/authoring/library.h"
#include "furiko/commands/group_commands.h"
#include "furiko/commands/risks.h"
#include "furiko/document/presets.h"

namespace furiko {

// These commands are about the segments, wires and presets of groups. Each `define` describes its command and
// that one's fields.

// Segments, inputs and outputs count from 1.

inline Patch<Segment> segmentPatch(SegmentField field, float value)
{
    Patch<Segment> patch;
    patch.mark(fieldOf(patch.values, field) = value);
    return patch;
}

struct SetSegment {
    std::vector<GroupKey> groups;
    SegmentChoice segment;
    Patch<Segment> values;
    FURIKO_COMMAND();
};

struct ChangeSegment {
    std::vector<GroupKey> groups;
    SegmentChoice segment;
    SegmentField field{};
    float factor = 1, offset = 0;
    FURIKO_COMMAND();
};

struct AddSegment {
    std::vector<GroupKey> groups;
    SegmentChoice segment;
    FURIKO_COMMAND();
};

struct DeleteSegment {
    std::vector<GroupKey> groups;
    SegmentChoice segment;
    FURIKO_COMMAND();
};

struct MoveSegment {
    std::vector<GroupKey> groups;
    int segment = 1;
    Direction by{};
    FURIKO_COMMAND();
};

struct AddInput {
    std::vector<GroupKey> groups;
    std::string parameter;
    FURIKO_COMMAND();
};

struct SetInput {
    std::vector<GroupKey> groups;
    int input = 1;
    Patch<Input> values;
    FURIKO_COMMAND();
};

struct DeleteInput {
    std::vector<GroupKey> groups;
    int input = 1;
    FURIKO_COMMAND();
};

struct AddOutput {
    GroupKey group{};
    std::string parameter;
    FURIKO_COMMAND(GroupKey);
};

struct SetOutput {
    std::vector<GroupKey> groups;
    int output = 1;
    Patch<Output> values;
    std::optional<float> fanAngle;
    FURIKO_COMMAND();
};

struct DeleteOutput {
    std::vector<GroupKey> groups;
    int output = 1;
    FURIKO_COMMAND();
};

struct CopyPhysics {
    GroupKey group{};
    FURIKO_COMMAND(std::string);
};

struct PastePhysics {
    std::vector<GroupKey> groups;
    std::string clipboard;
    enum What { Pendulum, Inputs, Feel } what{};
    FURIKO_COMMAND();
};

struct ListPresets {
    struct Report {
        std::vector<Preset> builtIn, own;
    };
    PresetKind kind{};
    FURIKO_COMMAND(Report);
};

struct ApplyPreset {
    std::vector<GroupKey> groups;
    PresetKind kind{};
    std::string name;
    bool isOwn = false;
    PresetPart part = PresetPart::All;
    std::vector<std::string> outputs; ///< If any are given, a new group drives them.
    FURIKO_COMMAND();
};

struct SavePreset {
    GroupKey group{};
    PresetKind kind{};
    std::string name;
    bool overwrites = false;
    FURIKO_COMMAND();
};

struct RenamePreset {
    PresetKind kind{};
    std::string name, newName;
    bool overwrites = false;
    FURIKO_COMMAND();
};

struct DeletePreset {
    PresetKind kind{};
    std::string name;
    FURIKO_COMMAND();
};

struct ImportPresets {
    std::filesystem::path path;
    FURIKO_COMMAND(int);
};

struct ExportPresets {
    std::optional<PresetKind> kind;
    std::filesystem::path path;
    std::optional<std::string> name;
    Acceptance accept;
    FURIKO_COMMAND();
};

} // namespace furiko
