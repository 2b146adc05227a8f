#include "furiko/formats/project/presets.h"

#include "furiko/formats/project/fields.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message notPresets{Severity::Error, "wrong-kind",
                             FURIKO_TEXT("this is not a file of Furiko presets")};
constexpr Message newerPresets{
    Severity::Error, "newer-version",
    FURIKO_TEXT("the presets have format version %1, but this Furiko reads up to version %2; update Furiko")};
constexpr Message emptyPreset{Severity::Error, "no-segment",
                              FURIKO_TEXT("a pendulum preset needs a segment")};

constexpr const char *presetsFormat = "furiko-presets";
constexpr int presetsVersion = 1;
constexpr int presetLimit = 1000;

Preset presetFromJson(const JsonNode &node)
{
    const std::string &name = node["name"].toText();
    const auto kind = static_cast<PresetKind>(node["kind"].toChoice(presetKindNames));
    if (kind == PresetKind::Inputs)
        return {name, readInputPreset(node)};
    PendulumPreset pendulum{storedValue<std::vector<Segment>>(node["segments"], nullptr, limits::segments)};
    if (pendulum.segments.empty())
        node.fail(emptyPreset);
    if (kind == PresetKind::Pendulum)
        return {name, std::move(pendulum)};
    return {name, GroupPreset{std::move(pendulum), readInputPreset(node), node["fps"].toFloat(1, limits::fps),
                              node["peak"].toFloat(1, 1000)}};
}

Json presetToJson(const Preset &preset)
{
    Json json{{"kind", presetKindNames[preset.values.index()]}, {"name", preset.name}};
    const auto *group = std::get_if<GroupPreset>(&preset.values);
    if (const auto *inputs = group ? &group->inputs : std::get_if<InputPreset>(&preset.values)) {
        json["inputs"] = toJson(inputs->inputs);
        json["normalization"] = toJson(inputs->position, inputs->angle);
    }
    if (const auto *pendulum = group ? &group->pendulum : std::get_if<PendulumPreset>(&preset.values))
        json["segments"] = toJson(pendulum->segments);
    if (group)
        json.update({{"fps", toJson(group->fps)}, {"peak", toJson(group->peak)}});
    return json;
}

} // namespace

std::vector<Preset> readPresets(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes)
{
    JsonFile json(bytes, file);
    const JsonNode root = json.root();
    if (root.textOr("format") != presetsFormat)
        root.fail(notPresets);
    if (const int version = root["version"].toInt(); version > presetsVersion)
        root.fail(newerPresets, {std::to_string(version), std::to_string(presetsVersion)});

    std::vector<Preset> presets;
    for (const JsonNode &node : root["presets"].elements(presetLimit)) {
        try {
            presets.push_back(presetFromJson(node));
        } catch (const Error &error) {
            notes.push_back({presetSkipped, {}, {}, {error.diagnostic()}});
        }
    }
    return presets;
}

std::string writePresets(std::span<const Preset> presets)
{
    Json root{{"format", presetsFormat}, {"version", presetsVersion}, {"presets", Json::array()}};
    for (const Preset &preset : presets)
        root["presets"].push_back(presetToJson(preset));
    return jsonText(root);
}

} // namespace furiko
