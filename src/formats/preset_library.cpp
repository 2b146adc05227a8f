#include "furiko/formats/preset_library.h"

#include "furiko/formats/files.h"
#include "furiko/formats/group_json.h"

#include <nlohmann/json.hpp>

#include <array>
#include <random>

namespace furiko {

namespace {

constexpr Message notPresets{Severity::Error, "wrong-kind",
                             FURIKO_TEXT("this is not a file of Furiko presets")};
constexpr Message newerPresets{
    Severity::Error, "newer-version",
    FURIKO_TEXT("the presets have format version %1, but this Furiko reads up to version %2; update Furiko")};
constexpr Message emptyPreset{Severity::Error, "no-segment",
                              FURIKO_TEXT("a pendulum preset needs a segment")};
constexpr Message presetSkipped{Severity::Warning, "preset-skipped", FURIKO_TEXT("a preset is skipped")};
constexpr Message cannotDelete{Severity::Error, "cannot-write", FURIKO_TEXT("cannot be deleted: %1")};

constexpr const char *presetsFormat = "furiko-presets";
constexpr int presetsVersion = 1;
constexpr int presetLimit = 1000;
constexpr std::array<std::string_view, 2> kindNames{"pendulum", "inputs"}; // In the order of PresetKind.

Preset presetFromJson(const JsonNode &node)
{
    const std::string &name = node["name"].toText();
    if (static_cast<PresetKind>(node["kind"].toChoice(kindNames)) == PresetKind::Inputs) {
        const JsonNode ranges = node["normalization"];
        return {name, InputPreset{readInputs(node["inputs"]), readNormalization(ranges["position"]),
                                  readNormalization(ranges["angle"])}};
    }
    PendulumPreset pendulum{readSegments(node["segments"])};
    if (pendulum.segments.empty())
        node.fail(emptyPreset);
    return {name, std::move(pendulum)};
}

Json presetToJson(const Preset &preset)
{
    Json json{{"kind", kindNames[preset.values.index()]}, {"name", preset.name}};
    if (const auto *inputs = std::get_if<InputPreset>(&preset.values)) {
        json["inputs"] = toJson(inputs->inputs);
        json["normalization"] = toJson(inputs->position, inputs->angle);
    } else {
        json["segments"] = toJson(std::get<PendulumPreset>(preset.values).segments);
    }
    return json;
}

} // namespace

std::vector<Preset> readPresets(const std::filesystem::path &path, Diagnostics &notes)
{
    JsonFile json(readFile(path, 8 * megabyte), path);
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

void writePresets(const std::filesystem::path &path, std::span<const Preset> presets)
{
    Json root{{"format", presetsFormat}, {"version", presetsVersion}, {"presets", Json::array()}};
    for (const Preset &preset : presets)
        root["presets"].push_back(presetToJson(preset));
    writeFile(path, jsonText(root));
}

PresetLibrary::PresetLibrary(std::filesystem::path folder)
    : m_folder(std::move(folder))
{}

std::vector<PresetLibrary::Stored> PresetLibrary::scan(Diagnostics &notes) const
{
    std::vector<Stored> stored;
    for (const std::filesystem::path &file : filesIn(m_folder, ".json")) {
        try {
            for (Preset &preset : readPresets(file, notes))
                stored.push_back({file, std::move(preset)});
        } catch (const Error &error) {
            notes.push_back({presetSkipped, {}, {}, {error.diagnostic()}});
        }
    }
    return stored;
}

std::optional<PresetLibrary::Stored> PresetLibrary::find(PresetKind kind, const std::string &name) const
{
    Diagnostics ignored;
    for (Stored &stored : scan(ignored)) {
        if (stored.preset.kind() == kind && stored.preset.name == name)
            return std::move(stored);
    }
    return std::nullopt;
}

/// Names are the user's text, so they stay out of file names.
std::filesystem::path PresetLibrary::unusedFile() const
{
    std::error_code ignored;
    std::filesystem::create_directories(m_folder, ignored); // Writing will say if this failed.
    std::random_device random;
    return m_folder / (std::to_string(random()) + "-" + std::to_string(random()) + ".json");
}

/// Replaces a stored preset with another, or with none. A file that the user put there may hold several.
void PresetLibrary::replace(const Stored &stored, const std::optional<Preset> &replacement)
{
    Diagnostics ignored;
    std::vector<Preset> presets = readPresets(stored.file, ignored);
    std::erase(presets, stored.preset);
    if (replacement)
        presets.push_back(*replacement);
    if (!presets.empty())
        writePresets(stored.file, presets);
    else if (std::error_code error; !std::filesystem::remove(stored.file, error) && error)
        throw Error({cannotDelete, {error.message()}, {stored.file}});
}

std::vector<Preset> PresetLibrary::list(PresetKind kind, Diagnostics &notes) const
{
    std::vector<Preset> presets;
    for (Stored &stored : scan(notes)) {
        if (stored.preset.kind() == kind)
            presets.push_back(std::move(stored.preset));
    }
    std::ranges::stable_sort(presets, {}, &Preset::name);
    return presets;
}

bool PresetLibrary::contains(PresetKind kind, const std::string &name) const
{
    return find(kind, name).has_value();
}

void PresetLibrary::put(const Preset &preset)
{
    if (const std::optional<Stored> stored = find(preset.kind(), preset.name))
        replace(*stored, preset);
    else
        writePresets(unusedFile(), {&preset, 1});
}

int PresetLibrary::merge(std::span<const Preset> presets)
{
    Diagnostics ignored;
    std::vector<Stored> stored = scan(ignored);
    int added = 0;
    for (const Preset &wanted : presets) {
        Preset preset = wanted;
        const auto isNamesake = [&](const Stored &s) {
            return s.preset.kind() == preset.kind() && s.preset.name == preset.name;
        };
        auto namesake = std::ranges::find_if(stored, isNamesake);
        for (int number = 2; namesake != stored.end() && namesake->preset != preset; ++number) {
            preset.name = wanted.name + " " + std::to_string(number);
            namesake = std::ranges::find_if(stored, isNamesake);
        }
        if (namesake == stored.end()) {
            stored.push_back({unusedFile(), preset});
            writePresets(stored.back().file, {&preset, 1});
            ++added;
        }
    }
    return added;
}

void PresetLibrary::rename(PresetKind kind, const std::string &name, const std::string &newName)
{
    const std::optional<Stored> stored = find(kind, name);
    if (!stored || name == newName)
        return;
    put({newName, stored->preset.values});
    replace(*stored, std::nullopt);
}

void PresetLibrary::remove(PresetKind kind, const std::string &name)
{
    if (const std::optional<Stored> stored = find(kind, name))
        replace(*stored, std::nullopt);
}

} // namespace furiko
