#include "furiko/document/presets.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/group_edits.h"

namespace furiko {

namespace {

constexpr Normalization symmetricRange(float end)
{
    return {-end, 0, end};
}

InputPreset headAndBody(float degrees)
{
    return {{{standardId(Standard::AngleX), 60, Channel::X},
             {standardId(Standard::AngleZ), 60, Channel::Angle},
             {standardId(Standard::BodyAngleX), 40, Channel::X},
             {standardId(Standard::BodyAngleZ), 40, Channel::Angle}},
            symmetricRange(10),
            symmetricRange(degrees)};
}

InputPreset upAndDown()
{
    return {{{standardId(Standard::AngleY), 60, Channel::X},
             {standardId(Standard::BodyAngleY), 40, Channel::X},
             {standardId(Standard::AngleZ), 20, Channel::Angle}},
            symmetricRange(10),
            symmetricRange(30)};
}

InputPreset eyesOpening()
{
    return {
        {{standardId(Standard::EyeLOpen), 50, Channel::X}, {standardId(Standard::EyeROpen), 50, Channel::X}},
        symmetricRange(1),
        symmetricRange(10)};
}

Group applyInputs(Group group, const InputPreset &preset, const Document &document)
{
    group.inputs.clear();
    for (Input input : preset.inputs) {
        std::optional<std::string> id = document.usableId(input.parameter);
        if (!id || group.drives(*id))
            continue;
        input.parameter = std::move(*id);
        group.inputs.push_back(std::move(input));
    }
    group.position = preset.position;
    group.angle = preset.angle;
    return group;
}

} // namespace

const std::vector<Preset> &builtInPresets()
{
    static const std::vector<Preset> presets{
        {FURIKO_TEXT("Front hair"), PendulumPreset{{{7.9f, 0.77f, 1.45f, 0.8f}}}},
        {FURIKO_TEXT("Back hair"), PendulumPreset{{{15, 0.95f, 0.8f, 1.5f}}}},
        {FURIKO_TEXT("Jelly eyes"), PendulumPreset{{{1, 0.88f, 0.18f, 1.9f}, {1, 0.8f, 0.32f, 2.2f}}}},
        {FURIKO_TEXT("Three segments"), PendulumPreset{std::vector<Segment>(3, {5, 0.9f, 0.9f, 1.2f})}},
        {FURIKO_TEXT("Blank"), PendulumPreset{{blankSegment}}},
        {FURIKO_TEXT("Head and body"), headAndBody(10)},
        {FURIKO_TEXT("Head and body, wide"), headAndBody(30)},
        {FURIKO_TEXT("Up and down"), upAndDown()},
        {FURIKO_TEXT("Eyes opening"), eyesOpening()},
    };
    return presets;
}

const Preset &builtInPreset(std::string_view name)
{
    return *std::ranges::find(builtInPresets(), name, &Preset::name);
}

Preset presetFrom(const Group &group, PresetKind kind, std::string name)
{
    if (kind == PresetKind::Inputs)
        return {std::move(name), InputPreset{group.inputs, group.position, group.angle}};
    PendulumPreset pendulum{group.segments};
    for (Segment &segment : pendulum.segments)
        segment.position = {};
    return {std::move(name), std::move(pendulum)};
}

Group applyPreset(Group group, const Preset &preset, const Document &document)
{
    if (const auto *pendulum = std::get_if<PendulumPreset>(&preset.values))
        return replaceSegments(std::move(group), pendulum->segments);
    return applyInputs(std::move(group), std::get<InputPreset>(preset.values), document);
}

Group blankGroup(const Document &document)
{
    return applyInputs(replaceSegments({}, {blankSegment}), headAndBody(10), document);
}

} // namespace furiko
