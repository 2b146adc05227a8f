#include "furiko/storage/model_folder.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/file_kinds.h"
#include "furiko/storage/files.h"
#include "gathering/file_names.h"
#include "platform/disk.h"

#include <algorithm>

namespace furiko {

namespace {

/// Returns `name` as the folder spells it. Testing for existence would not do on a case-blind file system.
std::filesystem::path spelledAsIn(const std::filesystem::path &folder, const std::filesystem::path &name)
{
    FileIndex index;
    for (const std::filesystem::path &present : disk::namesIn(folder)) {
        if (present == name)
            return name;
        index.add(toUtf8(present));
    }
    return pathFromUtf8(index.find(toUtf8(name)).value_or(toUtf8(name)));
}

constexpr Message namesNoPhysics{Severity::Warning, "physics-not-linked",
                                 FURIKO_TEXT("%1 names no physics file, so runtimes will not load %2")};
constexpr Message namesOtherPhysics{Severity::Warning, "physics-not-linked",
                                    FURIKO_TEXT("%1 names %3, so runtimes will not load %2")};

} // namespace

Manifest loadManifest(const std::filesystem::path &path)
{
    Manifest manifest = readManifest(readFile(path, manifestSizeLimit), path);
    manifest.path = absolutePath(path);
    return manifest;
}

std::filesystem::path locate(const Manifest &manifest, const std::string &name)
{
    std::filesystem::path path = manifest.path.parent_path();
    for (const std::filesystem::path &part : pathFromUtf8(plainName(name)))
        path /= spelledAsIn(path, part);
    return normalPath(path);
}

bool isManifestFile(const std::filesystem::path &path)
{
    return nameEndsWith(path, "model3.json")
           || (isUnlabelledJson(toUtf8(path.filename()))
               && attempt<bool>([&] {
                      return isManifestText(readRegularFile(path, megabyte));
                  }).value_or(false));
}

std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder)
{
    std::vector<std::filesystem::path> manifests = filesIn(folder, ".json");
    std::erase_if(manifests, [](const std::filesystem::path &path) {
        // A Mac leaves a twin that starts with "._" beside each file on a foreign disk.
        return toUtf8(path.filename()).starts_with("._") || !isManifestFile(path);
    });
    return manifests;
}

std::optional<Manifest> findManifestNaming(const std::filesystem::path &file)
{
    const std::filesystem::path target = absolutePath(file);
    for (const std::filesystem::path &path : manifestsIn(target.parent_path())) {
        try {
            Manifest manifest = loadManifest(path);
            for (const std::string &name : {manifest.physics, manifest.moc}) {
                if (!name.empty() && disk::isSameFile(locate(manifest, name), target))
                    return manifest;
            }
        } catch (const Error &) {
            continue; // A broken neighbour is no reason to refuse the file that was asked for.
        }
    }
    return std::nullopt;
}

std::vector<std::string> filesOfOtherModels(const std::filesystem::path &manifest)
{
    std::vector<std::string> names;
    for (const std::filesystem::path &path : manifestsIn(manifest.parent_path())) {
        const Result<Manifest> other = attempt<Manifest>([&] { return loadManifest(path); });
        if (!other || realPath(path) == realPath(manifest))
            continue;
        for (const std::string &name : other->fileNames())
            names.push_back(plainName(name));
    }
    return names;
}

std::optional<MissingLink> findMissingLink(const std::filesystem::path &physics,
                                           const std::filesystem::path &ownManifest)
{
    const std::filesystem::path file = absolutePath(physics);
    const auto nameFrom = [&](const std::filesystem::path &manifest) {
        return file.lexically_relative(manifest.parent_path());
    };

    std::vector<std::filesystem::path> candidates = manifestsIn(file.parent_path());
    if (const std::filesystem::path name = nameFrom(ownManifest); !name.empty() && *name.begin() != "..")
        candidates.insert(candidates.begin(), ownManifest);

    std::optional<MissingLink> missing;
    for (const std::filesystem::path &path : candidates) {
        try {
            const std::string named = loadManifest(path).physics;
            const std::string name = toUtf8(nameFrom(path));
            if (pathFromUtf8(named).lexically_normal() == nameFrom(path))
                return std::nullopt;
            if (!missing)
                missing = {path,
                           name,
                           {named.empty() ? namesNoPhysics : namesOtherPhysics,
                            {toUtf8(path.filename()), name, named}}};
        } catch (const Error &) {
            continue; // No runtime loads that model either.
        }
    }
    return missing;
}

std::optional<std::filesystem::path> linkedPhysicsOf(const std::filesystem::path &manifest)
{
    try {
        const Manifest read = loadManifest(manifest);
        return read.physics.empty() ? std::nullopt : std::optional(locate(read, read.physics));
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::string linkedManifest(const MissingLink &link)
{
    return withPhysicsLinked(readFile(link.manifest, manifestSizeLimit), link.manifest, link.name);
}

} // namespace furiko
