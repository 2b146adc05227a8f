#include "furiko/formats/model3.h"

#include "furiko/core/text.h"
#include "furiko/formats/json.h"
#include "furiko/formats/motion3.h"
#include "live2d_kind.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message letterCase{
    Severity::Warning, "letter-case",
    FURIKO_TEXT("it names %1, but the file is %2; the letter case matters on Linux, Android and the web")};

constexpr int manifestEntryLimit = 4096;

/// Models made on Windows sometimes have its separators.
std::filesystem::path portablePath(std::string name)
{
    std::ranges::replace(name, '\\', '/');
    return pathFromUtf8(name).lexically_normal();
}

/// `name` as the folder spells it. Asking whether it exists would not tell, where the file system ignores
/// case.
std::filesystem::path spelledAsIn(const std::filesystem::path &folder, const std::filesystem::path &name)
{
    const std::string wanted = lowerCase(toUtf8(name));
    std::filesystem::path found = name;
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error), end; !error && it != end;
         it.increment(error)) {
        const std::filesystem::path candidate = it->path().filename();
        if (candidate == name)
            return name;
        if (lowerCase(toUtf8(candidate)) == wanted)
            found = candidate;
    }
    return found;
}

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

std::filesystem::path Manifest::locate(const std::string &name, Diagnostics &notes) const
{
    const std::filesystem::path wanted = portablePath(name);
    std::filesystem::path actual;
    for (const std::filesystem::path &part : wanted)
        actual /= spelledAsIn(path.parent_path() / actual, part);
    if (actual != wanted)
        notes.push_back({letterCase, {name, toUtf8(actual)}, {path}});
    return (path.parent_path() / actual).lexically_normal();
}

Manifest readManifest(const std::filesystem::path &path)
{
    JsonFile json(readFile(path, manifestSizeLimit), path);
    refuseOtherKinds(json.root(), "model3.json");
    const JsonNode files = json.root()["FileReferences"];
    Manifest manifest{.path = absolutePath(path),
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

std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder)
{
    return filesIn(folder, "model3.json");
}

std::optional<Manifest> findManifestNaming(const std::filesystem::path &file)
{
    const std::filesystem::path target = absolutePath(file);
    for (const std::filesystem::path &path : manifestsIn(target.parent_path())) {
        try {
            Manifest manifest = readManifest(path);
            Diagnostics ignored;
            for (const std::string &name : {manifest.physics, manifest.moc}) {
                if (!name.empty() && manifest.locate(name, ignored) == target)
                    return manifest;
            }
        } catch (const Error &) {
            continue; // A broken neighbour is no reason to refuse the file that was asked for.
        }
    }
    return std::nullopt;
}

} // namespace furiko
