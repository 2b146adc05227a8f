#include "furiko/storage/vts_folder.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/user_settings.h"
#include "platform/platform.h"

#include <iomanip>
#include <sstream>

namespace furiko {
namespace {

constexpr const char *modelsInAssets = "StreamingAssets/Live2DModels";

bool isFolder(const std::filesystem::path &path)
{
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::optional<std::filesystem::path> modelsBelow(const std::filesystem::path &folder)
{
    for (const char *app : {".", "steamapps/common/VTube Studio"}) {
        for (const char *data : {".", "VTube Studio_Data", "VTubeStudio.app/Contents/Resources/Data"}) {
            if (const std::filesystem::path models =
                    (folder / app / data / modelsInAssets).lexically_normal();
                isFolder(models))
                return models;
        }
    }
    return std::nullopt;
}

/// Steam's own folder, and those on other drives.
std::vector<std::filesystem::path> steamLibraries(const std::filesystem::path &steam)
{
    std::vector libraries{steam};
    std::istringstream list(attempt<std::string>([&] {
                                return readRegularFile(steam / "steamapps/libraryfolders.vdf", megabyte);
                            }).value_or(""));
    for (std::string word; list >> std::quoted(word);) {
        if (word == "path" && list >> std::quoted(word))
            libraries.push_back(pathFromUtf8(word));
    }
    return libraries;
}

std::string mocOf(const Document &document)
{
    if (!document.modelSource())
        return writeMoc3(*modelOf(document).rig);
    const ModelFiles files(*document.modelSource());
    return files.bytesOf(files.manifest().moc);
}

} // namespace

std::filesystem::path findVtsModelsFolder()
{
    if (isFolder(userVtsFolder()))
        return userVtsFolder();
    for (const std::filesystem::path &steam : usualSteamFolders()) {
        for (const std::filesystem::path &library : steamLibraries(steam)) {
            if (const std::optional<std::filesystem::path> models = modelsBelow(library))
                return *models;
        }
    }
    return {};
}

std::filesystem::path vtsModelsFolderAt(const std::filesystem::path &picked)
{
    return modelsBelow(picked).value_or(picked);
}

std::optional<VtubeFile> vtubeFileOf(const std::filesystem::path &manifest)
{
    for (const std::filesystem::path &path : filesIn(absolutePath(manifest).parent_path(), vtubeEnding)) {
        std::string bytes = readRegularFile(path, vtubeSizeLimit);
        const std::string named = manifestOfVtube(bytes);
        if (named.empty() ? toUtf8(path.stem().stem()) == bareName(manifest)
                          : foldedName(named) == foldedName(toUtf8(manifest.filename()))) {
            VtsSettings settings = readVtube(bytes, path);
            return VtubeFile{path, std::move(bytes), std::move(settings)};
        }
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> findInstalled(const Document &document,
                                                   const std::filesystem::path &models)
{
    if (document.model && !document.model->manifest.empty()
        && isInside(realPath(document.model->manifest), realPath(models)))
        return document.model->manifest;
    const std::string id = vtsOf(document).modelId;
    const std::optional<FileStamp> moc =
        id.empty() ? std::optional(FileStamp::ofBytes(mocOf(document))) : std::nullopt;
    const auto isIt = [&](const std::filesystem::path &manifest) {
        if (!moc)
            return vtubeFileOf(manifest).value_or(VtubeFile()).settings.modelId == id;
        const Manifest read = loadManifest(manifest);
        return FileStamp::ofFile(locate(read, read.moc)) == moc;
    };
    std::error_code error;
    for (std::filesystem::directory_iterator it(models, error), end; !error && it != end;
         it.increment(error)) {
        for (const std::filesystem::path &manifest : manifestsIn(it->path())) {
            if (attempt<bool>([&] {
                    return isIt(manifest);
                }).value_or(false)) // Another model's faults are its own.
                return manifest;
        }
    }
    return std::nullopt;
}

std::filesystem::path installPathFor(const Document &document, const std::string &title,
                                     const std::filesystem::path &models)
{
    const std::string manifest = document.modelSource()
                                     ? document.modelSource()->manifest
                                     : safeFileName(bareName(pathFromUtf8(title))) + ".model3.json";
    const std::string stem = safeFileName(bareName(pathFromUtf8(manifest)));
    std::filesystem::path folder = models / pathFromUtf8(stem);
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(folder, ignored); ++number)
        folder = models / pathFromUtf8(stem + ' ' + std::to_string(number));
    return folder / pathFromUtf8(manifest);
}

void planVtsEdits(WritePlan &plan, const VtubeFile &file, const VtsSettings &before, const VtsSettings &now)
{
    std::erase_if(plan.files,
                  [&](const FileToWrite &planned) { return absolutePath(planned.path) == file.path; });
    plan.files.insert(plan.files.begin(), {file.path, writeVtubeOver(mergeVts(before, now, file.settings),
                                                                     file.bytes, file.path)});
    plan.passengers.erase(file.path);
    plan.merged.push_back({file.path, FileStamp::ofBytes(file.bytes)});
}

} // namespace furiko
