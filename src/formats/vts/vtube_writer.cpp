#include "furiko/core/lists.h"
#include "furiko/core/noise.h"
#include "furiko/core/text.h"
#include "furiko/formats/project/fields.h"
#include "furiko/formats/vts/vtube_json.h"
#include "vts/vtube_defaults.h"
#include "vts/vtube_names.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace furiko {
namespace {

std::string vtubeText(const Json &json)
{
    return json.dump(4, ' ', false, Json::error_handler_t::replace);
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; at < text.size(); at += lines.back().size() + 1)
        lines.push_back(text.substr(at, text.find('\n', at) - at));
    return lines;
}

/// VTube Studio writes a value to a line, as the library does, but spells its numbers with more digits. So
/// each line that is still there is taken from the original.
std::string withOriginalLines(const Json &after, const Json &before, std::string_view original)
{
    const std::string plain = vtubeText(before);
    const std::vector<std::string_view> plainLines = splitLines(plain);
    const std::vector<std::string_view> ownLines = splitLines(original);
    std::string text = vtubeText(after);
    if (plainLines.size() != ownLines.size() || !Json::accept(original))
        return text;
    const auto bare = [](std::string_view line) { return line.substr(0, line.find_last_not_of('\r') + 1); };
    std::unordered_map<std::string_view, std::string_view> spellings;
    for (std::size_t i = 0; i < ownLines.size(); ++i)
        spellings.emplace(plainLines[i], bare(ownLines[i]));
    const char *lineEnd = ownLines.front().ends_with('\r') ? "\r\n" : "\n";
    std::string kept;
    for (const std::string_view line : splitLines(text))
        kept.append(kept.empty() ? "" : lineEnd).append(spellings.emplace(line, line).first->second);
    kept += original.ends_with('\n') ? lineEnd : "";
    return Json::parse(kept, nullptr, false) == after ? kept : text; // Another layout may have as many lines.
}

/// Writes a mapping. If `before` is given, only the members that differ from it are written.
void putMapping(Json &json, const Mapping &mapping, const Mapping *before)
{
    const auto differs = [&](auto member) { return !before || mapping.*member != before->*member; };
    const auto put = [&](const auto &keys, const auto &convert) {
        for (const auto &[key, member] : keys) {
            if (differs(member))
                json[key] = convert(mapping.*member);
        }
    };
    put(mappingTexts, std::identity());
    put(mappingEnds, widened);
    put(mappingSwitches, std::identity());
    if (differs(&Mapping::smoothing))
        json["Smoothing"] = toJson(mapping.smoothing);
}

/// Returns the mappings as JSON. Each keeps the unknown members of its old entry: an equal one, or else the
/// one for its parameter, or else one that differs only in its parameter.
Json mappingsOver(const Mappings &mappings, const Mappings &before, const Json &entries)
{
    using Likeness = bool (*)(const Mapping &, const Mapping &);
    constexpr std::array<Likeness, 3> likenesses{
        [](const Mapping &a, const Mapping &b) { return a == b; },
        [](const Mapping &a, const Mapping &b) { return a.output == b.output; },
        [](const Mapping &a, const Mapping &b) { return a.name == b.name && a.input == b.input; }};
    std::vector<std::optional<std::size_t>> origins(mappings.size());
    std::vector<bool> isTaken(before.size());
    for (const Likeness areAlike : likenesses) {
        for (std::size_t i = 0; i < mappings.size(); ++i) {
            for (std::size_t j = 0; j < before.size() && !origins[i]; ++j) {
                if (!isTaken[j] && areAlike(mappings[i], before[j]))
                    isTaken[origins[i].emplace(j)] = true;
            }
        }
    }
    Json list = Json::array();
    for (std::size_t i = 0; i < mappings.size(); ++i)
        putMapping(list.emplace_back(origins[i] ? entries[*origins[i]] : Json::object()), mappings[i],
                   origins[i] ? &before[*origins[i]] : nullptr);
    return list;
}

void putMultipliers(Json &list, const VtsSettings::Multipliers &multipliers,
                    const VtsSettings::Multipliers &before)
{
    for (Json &entry : std::exchange(list, Json::array())) {
        const std::string id = entry["ID"].is_string() ? entry["ID"].get<std::string>() : "";
        if (!multipliers.contains(id))
            continue;
        if (multipliers.at(id) != before.at(id))
            entry["Value"] = widened(multipliers.at(id));
        list.push_back(std::move(entry));
    }
    for (const auto &[id, value] : multipliers) {
        if (!before.contains(id))
            list.push_back({{"ID", id}, {"Value", widened(value)}});
    }
}

/// Writes the settings that can be edited.
void putSettings(Json &json, const VtsSettings &settings, const VtsSettings &before)
{
    if (settings.fps && settings.fps != before.fps)
        json["PhysicsSettings"]["Live2DPhysicsFPS"] =
            std::ranges::find(VtsSettings::rates, *settings.fps) - VtsSettings::rates.begin();
    if (settings.strength != before.strength)
        json["PhysicsSettings"]["PhysicsStrength"] = toJson(settings.strength);
    if (settings.mappings != before.mappings)
        json["ParameterSettings"] =
            mappingsOver(*settings.mappings, *before.mappings, json.value("ParameterSettings", Json()));
    for (std::size_t i = 0; i < multiplierKeys.size(); ++i) {
        if (const auto list = vtsMultiplierLists[i]; settings.*list != before.*list)
            putMultipliers(json["PhysicsCustomizationSettings"][multiplierKeys[i]], settings.*list,
                           before.*list);
    }
}

/// Objects are merged member by member, and keep the order of `defaults`.
Json withDefaults(const Json &values, Json defaults)
{
    defaults.update(values, true);
    return defaults;
}

/// Returns an id of 32 hexadecimal digits.
std::string idFrom(std::string_view name, std::string_view content)
{
    std::string id;
    for (std::uint32_t hash = 1; id.size() < 32;) {
        for (const std::string_view part : {name, content}) {
            for (const char byte : part)
                hash = scrambled(hash + static_cast<unsigned char>(byte) + 1);
        }
        for (int shift = 0; shift < 32; shift += 4)
            id += "0123456789abcdef"[hash >> shift & 15];
    }
    return id;
}

} // namespace

Json vtubeJson(const VtsSettings &settings)
{
    Json json{{"ModelID", settings.modelId},
              {"FileReferences", {{"IdleAnimation", settings.idleAnimation}}},
              {"PhysicsSettings",
               {{"Use", settings.usesPhysics},
                {"UseLegacyPhysics", settings.usesLegacyPhysics},
                {"PhysicsStrength", toJson(VtsSettings::usualStrength)},
                {"WindStrength", toJson(settings.wind)}}},
              {"ParameterSettings", Json::array()},
              {"Hotkeys", Json::array()}};
    for (const VtsSettings::Hotkey &hotkey : settings.hotkeys)
        json["Hotkeys"].push_back({{"Name", hotkey.name}, {"Action", hotkey.action}, {"File", hotkey.file}});
    putSettings(json, settings, {});
    return json;
}

std::string writeVtubeOver(const VtsSettings &settings, std::string_view original,
                           const std::filesystem::path &file)
{
    const VtsSettings present = readVtube(original, file);
    const Json before = editableJson(original, file);
    Json after = before;
    putSettings(after, settings, present);
    return after == before ? std::string(original) : withOriginalLines(after, before, original);
}

std::string withHotkeysAdded(std::string_view original, std::span<const VtsSettings::Hotkey> hotkeys,
                             const std::filesystem::path &file)
{
    VtsSettings settings = readVtube(original, file);
    const Json before = editableJson(original, file);
    Json after = before;
    for (const VtsSettings::Hotkey &hotkey : hotkeys) {
        if (settings.idleAnimation.empty() && hotkey.action == changesIdleAction)
            after["FileReferences"]["IdleAnimation"] = settings.idleAnimation = hotkey.file;
        if (findIn(settings.hotkeys, hotkey.file, &VtsSettings::Hotkey::file))
            continue;
        settings.hotkeys.push_back(hotkey);
        after["Hotkeys"].push_back(withDefaults({{"HotkeyID", idFrom(hotkey.file, settings.modelId)},
                                                 {"Name", hotkey.name},
                                                 {"Action", hotkey.action},
                                                 {"File", hotkey.file}},
                                                defaultVtubeHotkey()));
    }
    return after == before ? std::string(original) : withOriginalLines(after, before, original);
}

std::string withoutHotkeysFor(std::string_view original, const std::set<std::string> &names,
                              const std::filesystem::path &file)
{
    const Json before = editableJson(original, file);
    Json after = before;
    const auto namesOne = [&](const Json &owner, const char *key) {
        return owner.contains(key) && owner[key].is_string()
               && findIn(names, lowerCase(owner[key].get<std::string>()), lowerCase) != nullptr;
    };
    if (after.contains("Hotkeys") && after["Hotkeys"].is_array())
        std::erase_if(after["Hotkeys"].get_ref<Json::array_t &>(),
                      [&](const Json &hotkey) { return namesOne(hotkey, "File"); });
    for (const char *key : {"IdleAnimation", "IdleAnimationWhenTrackingLost"}) {
        if (after.contains("FileReferences") && namesOne(after["FileReferences"], key))
            after["FileReferences"][key] = "";
    }
    return after == before ? std::string(original) : withOriginalLines(after, before, original);
}

std::string withVtubeManifest(std::string_view original, const std::string &manifest,
                              const std::filesystem::path &file)
{
    const Json before = editableJson(original, file);
    Json after = before;
    after["FileReferences"]["Model"] = manifest;
    return withOriginalLines(after, before, original);
}

std::string withVtubeFilesRenamed(std::string_view original, const std::map<std::string, std::string> &names,
                                  const std::filesystem::path &file)
{
    const Json before = editableJson(original, file);
    Json after = before;
    const auto follow = [&](Json &object, const char *key) {
        if (object.contains(key) && object[key].is_string() && names.contains(object[key].get<std::string>()))
            object[key] = names.at(object[key].get<std::string>());
    };
    if (after.contains("FileReferences")) {
        for (const char *key : {"Icon", "IdleAnimation", "IdleAnimationWhenTrackingLost"})
            follow(after["FileReferences"], key);
    }
    if (after.contains("Hotkeys")) {
        for (Json &hotkey : after["Hotkeys"])
            follow(hotkey, "File");
    }
    return after == before ? std::string(original) : withOriginalLines(after, before, original);
}

std::string newVtube(VtsSettings settings, const std::string &manifest, std::string_view art,
                     float physicsFps, std::span<const std::string> expressionFiles)
{
    constexpr int numberKeys = 9;
    constexpr int screenButtons = 8;
    settings.modelId = idFrom(manifest, art);
    settings.fps = settings.fps.value_or(nearestVtsRate(physicsFps));
    Json json = withDefaults(vtubeJson(settings), defaultVtube());
    json["Name"] = bareName(pathFromUtf8(manifest));
    json["FileReferences"]["Model"] = manifest;
    for (int number = 1; const std::string &path : expressionFiles) {
        const std::filesystem::path file = pathFromUtf8(path).filename();
        const Json triggers{{"Trigger1", number <= numberKeys ? 'N' + std::to_string(number) : ""},
                            {"ScreenButton", number <= screenButtons ? number : -1}};
        json["Hotkeys"].push_back({{"HotkeyID", idFrom(path, settings.modelId)},
                                   {"Name", bareName(file)},
                                   {"Action", "ToggleExpression"},
                                   {"File", toUtf8(file)},
                                   {"Triggers", triggers}});
        ++number;
    }
    for (Json &mapping : json["ParameterSettings"])
        mapping = withDefaults(mapping, defaultVtubeMapping());
    for (Json &hotkey : json["Hotkeys"])
        hotkey = withDefaults(hotkey, defaultVtubeHotkey());
    return vtubeText(json);
}

} // namespace furiko
