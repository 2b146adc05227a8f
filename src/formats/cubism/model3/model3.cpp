#include "furiko/formats/cubism/model3.h"

#include "cubism/live2d_kind.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/text/json.h"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr int manifestEntryLimit = 4096;

std::vector<std::string> textsOf(const JsonNode &node, std::string_view key)
{
    return mapped(node.elementsOf(key, manifestEntryLimit), &JsonNode::toText);
}

std::vector<Manifest::MotionEntry> readMotionEntries(const JsonNode &groups)
{
    std::vector<Manifest::MotionEntry> entries;
    for (const std::string &group : groups.keys()) {
        for (const JsonNode &entry :
             groups.elementsOf(group, manifestEntryLimit - static_cast<int>(entries.size())))
            entries.push_back({group, entry.textOr("File"), entry.textOr("Sound"),
                               readFade(entry, "FadeInTime"), readFade(entry, "FadeOutTime")});
    }

    return entries;
}

void renameWithin(Json &value, const std::map<std::string, std::string> &names)
{
    if (const auto found = value.is_string() ? names.find(value.get<std::string>()) : names.end();
        found != names.end())
        value = found->second;
    for (auto it = value.begin(); value.is_structured() && it != value.end(); ++it) {
        if (value.is_array() || it.key() != "Name")
            renameWithin(*it, names);
    }
}

/// Guesses the textures. Cubism Editor names them like "girl.2048/texture_00.png".
std::vector<std::string> guessedTextures(const std::string &stem, std::span<const std::string> files)
{
    std::map<std::string, std::vector<std::string>> byFolder;
    for (const std::string &name : files) {
        const std::filesystem::path path = pathFromUtf8(name);
        const std::string folder = toUtf8(path.parent_path());
        const bool isPicture = std::ranges::any_of(std::array{".png", ".webp", ".jpg", ".jpeg"},
                                                   std::bind_front(nameEndsWith, path));
        if (isPicture && (folder.starts_with(stem + '.') || lowerCase(bareName(path)).starts_with("texture")))
            byFolder[folder].push_back(name);
    }
    const auto own = std::ranges::find_if(
        byFolder, [&](const auto &folder) { return folder.first.starts_with(stem + '.'); });
    return own != byFolder.end() ? own->second
           : byFolder.empty()    ? std::vector<std::string>()
                                 : byFolder.begin()->second;
}

} // namespace

std::string withFilesRenamed(std::string_view bytes, const std::filesystem::path &file,
                             const std::map<std::string, std::string> &names)
{
    Json json = editableJson(bytes, file);
    renameWithin(json["FileReferences"], names);
    return cubismText(json);
}

std::string guessedManifest(const std::string &moc, std::span<const std::string> files)
{
    const std::string stem = toUtf8(pathFromUtf8(moc).stem());
    const auto endingIn = [&](const char *ending) {
        std::vector<std::string> found;
        std::ranges::copy_if(files, std::back_inserter(found), [&](const std::string &name) {
            return nameEndsWith(pathFromUtf8(name), ending);
        });
        return found;
    };
    Json references{{"Moc", moc}, {"Textures", guessedTextures(stem, files)}};
    for (const auto &[key, ending] : {std::pair("Physics", ".physics3.json"),
                                      {"Pose", ".pose3.json"},
                                      {"UserData", ".userdata3.json"},
                                      {"DisplayInfo", ".cdi3.json"}}) {
        if (const std::vector<std::string> found = endingIn(ending);
            std::ranges::count(found, stem + ending) > 0)
            references[key] = stem + ending;
        else if (found.size() == 1 && endingIn(".moc3").size() == 1)
            references[key] = found.front();
    }
    return cubismText({{"Version", 3}, {"FileReferences", std::move(references)}});
}

std::vector<std::string> Manifest::fileNames() const
{
    std::vector<std::string> names{moc, physics, displayInfo, pose, userData};
    names.insert(names.end(), textures.begin(), textures.end());
    names.insert(names.end(), others.begin(), others.end());
    for (const MotionEntry &motion : motions)
        names.insert(names.end(), {motion.file, motion.sound});
    for (const ExpressionEntry &expression : expressions)
        names.push_back(expression.file);
    std::erase(names, "");
    return names;
}

Manifest readManifest(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    refuseOtherKinds(json.root(), "model3.json");
    const JsonNode files = json.root()["FileReferences"];
    Manifest manifest{.path = file,
                      .moc = files["Moc"].toText(),
                      .physics = files.textOr("Physics"),
                      .displayInfo = files.textOr("DisplayInfo"),
                      .pose = files.textOr("Pose"),
                      .userData = files.textOr("UserData"),
                      .textures = textsOf(files, "Textures")};
    for (const auto &[key, value] : json.value()["FileReferences"].items()) {
        constexpr std::array known{"Moc", "Physics", "DisplayInfo", "Pose", "UserData"};
        if (value.is_string() && std::ranges::count(known, key) == 0
            && std::ssize(manifest.others) < manifestEntryLimit)
            manifest.others.push_back(value);
    }
    if (const std::optional<JsonNode> motions = files.find("Motions"); motions && motions->isObject()) {
        manifest.motions = readMotionEntries(*motions);
    } else if (motions) {
        // Some converters write a list. Its motions play as loose ones, but its sounds are named.
        for (const nlohmann::json &entry : json.value()["FileReferences"]["Motions"]) {
            if (entry.contains("Sound") && entry["Sound"].is_string()
                && std::ssize(manifest.others) < manifestEntryLimit)
                manifest.others.push_back(entry["Sound"]);
        }
    }
    for (const JsonNode &entry : files.elementsOf("Expressions", manifestEntryLimit))
        manifest.expressions.push_back({entry.textOr("Name"), entry.textOr("File")});
    for (const JsonNode &group : json.root().elementsOf("Groups", manifestEntryLimit)) {
        if (const std::string name = group.textOr("Name"); name == "EyeBlink" || name == "LipSync")
            (name == "EyeBlink" ? manifest.eyeBlink : manifest.lipSync) = textsOf(group, "Ids");
    }
    for (const JsonNode &area : json.root().elementsOf("HitAreas", manifestEntryLimit))
        manifest.hitAreas.push_back({area.textOr("Id"), area.textOr("Name")});
    return manifest;
}

} // namespace furiko
