#include "furiko/formats/model3.h"

#include "furiko/core/text.h"
#include "live2d_kind.h"
#include "moc3_file.h"

#include <unordered_map>

namespace furiko {

namespace {

constexpr Message letterCase{
    Severity::Warning, "letter-case",
    FURIKO_TEXT("it names %1, but the file is %2; the letter case matters on Linux, Android and the web")};
constexpr Message noDisplayNames{Severity::Warning, "no-display-names",
                                 FURIKO_TEXT("parameters are shown by id")};

constexpr std::uintmax_t manifestSizeLimit = 8 * megabyte;
constexpr int displayEntryLimit = 100'000;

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

void applyDisplayInfo(const std::filesystem::path &path, std::vector<Parameter> &parameters)
{
    JsonFile json(readFile(path, manifestSizeLimit), path);
    std::unordered_map<std::string, std::string> folders;
    for (const JsonNode &folder : json.root().elementsOf("ParameterGroups", displayEntryLimit))
        folders[folder["Id"].toText()] = folder.textOr("Name");
    std::unordered_map<std::string, JsonNode> entries;
    for (const JsonNode &entry : json.root().elementsOf("Parameters", displayEntryLimit))
        entries.emplace(entry["Id"].toText(), entry);

    for (Parameter &parameter : parameters) {
        if (const auto entry = entries.find(parameter.id); entry != entries.end()) {
            parameter.name = entry->second.textOr("Name");
            parameter.folder = folders[entry->second.textOr("GroupId")];
        }
    }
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
    return {.path = absolutePath(path),
            .moc = files["Moc"].toText(),
            .physics = files.textOr("Physics"),
            .displayInfo = files.textOr("DisplayInfo")};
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
            const Manifest manifest = readManifest(path);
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

ParameterTable readModelParameters(const Manifest &manifest, Diagnostics &notes)
{
    const std::filesystem::path mocPath = manifest.locate(manifest.moc, notes);
    const std::string bytes = readFile(mocPath, Moc3File::sizeLimit);
    std::vector<Parameter> parameters = readMoc3Parameters(Moc3File(bytes, mocPath));
    try {
        if (!manifest.displayInfo.empty())
            applyDisplayInfo(manifest.locate(manifest.displayInfo, notes), parameters);
    } catch (const Error &error) {
        notes.push_back({noDisplayNames, {}, {}, {error.diagnostic()}});
    }
    return ParameterTable(std::move(parameters));
}

} // namespace furiko
