#include "furiko/formats/cubism/model3.h"

#include "cubism/live2d_kind.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/text/json.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr int manifestEntryLimit = 4096;

std::vector<std::string> textsOf(const JsonNode &node, std::string_view key)
{
    std::vector<std::string> texts;
    for (const JsonNode &element : node.elementsOf(key, manifestEntryLimit))
        texts.push_back(element.toText());
    return texts;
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
    // Some viewers keep commands of their own in entries that have no file.
    std::erase_if(entries, [](const Manifest::MotionEntry &entry) { return entry.file.empty(); });
    return entries;
}

} // namespace

std::vector<std::string> Manifest::fileNames() const
{
    std::vector<std::string> names{moc, physics, displayInfo, pose};
    names.insert(names.end(), textures.begin(), textures.end());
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
                      .textures = textsOf(files, "Textures")};
    if (const std::optional<JsonNode> motions = files.find("Motions"); motions && motions->isObject())
        manifest.motions = readMotionEntries(*motions);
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
