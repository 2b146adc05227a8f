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
#include "platform/disk.h"
#include "platform/folders.h"

#include <iomanip>
#include <sstream>

namespace furiko {
namespace {

constexpr const char *modelsInAssets = "StreamingAssets/Live2DModels";

std::optional<std::filesystem::path> modelsBelow(const std::filesystem::path &folder)
{
    for (const char *app : {".", "steamapps/common/VTube Studio"}) {
        for (const char *data : {".", "VTube Studio_Data", "VTubeStudio.app/Contents/Resources/Data"}) {
            if (std::filesystem::path models = normalPath(folder / app / data / modelsInAssets);
                isFolder(models))
                return models;
        }
    }
    return std::nullopt;
}

/// Returns Steam's own folder, and its libraries on other drives.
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

/// Stamps the moc3, and then the textures if they came as files. A recolour differs only in its textures.
std::vector<FileStamp> artStampsOf(const Document &document)
{
    if (!document.modelSource())
        return {FileStamp::ofBytes(writeMoc3(*modelOf(document).rig))};
    const ModelFiles files(*document.modelSource());
    std::vector stamps{FileStamp::ofBytes(files.bytesOf(files.manifest().moc))};
    for (const std::string &texture : files.manifest().textures)
        stamps.push_back(FileStamp::ofBytes(files.find(texture) ? files.bytesOf(texture) : ""));
    return stamps;
}

std::string stemFor(const Document &document, const std::string &title)
{
    return safeFileName(
        bareName(pathFromUtf8(document.modelSource() ? document.modelSource()->manifest : title)));
}

bool hasArt(const std::filesystem::path &path, const std::vector<FileStamp> &stamps)
{
    const Manifest manifest = loadManifest(path);
    std::vector names{manifest.moc};
    names.insert(names.end(), manifest.textures.begin(), manifest.textures.end());
    return names.size() >= stamps.size()
           && std::equal(stamps.begin(), stamps.end(), names.begin(),
                         [&](const FileStamp &stamp, const std::string &name) {
                             return FileStamp::ofFile(locate(manifest, name)).value_or(FileStamp::ofBytes(""))
                                    == stamp;
                         });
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
    const std::vector<FileStamp> art = artStampsOf(document);
    const std::string folder = stemFor(document, {});
    const auto isIt = [&](const std::filesystem::path &manifest) {
        // A recolour that was made by copying a folder has the same id.
        return id.empty()
                   ? hasArt(manifest, art)
                   : vtubeFileOf(manifest).value_or(VtubeFile()).settings.modelId == id
                         && (toUtf8(manifest.parent_path().filename()) == folder || hasArt(manifest, art));
    };
    for (const std::filesystem::path &name : disk::namesIn(models)) {
        for (const std::filesystem::path &manifest : manifestsIn(models / name)) {
            // A model that cannot be read is skipped.
            if (attempt<bool>([&] { return isIt(manifest); }).value_or(false))
                return manifest;
        }
    }
    return std::nullopt;
}

std::filesystem::path installPathFor(const Document &document, const std::string &title,
                                     const std::filesystem::path &models)
{
    const std::string stem = stemFor(document, title);
    const std::string manifest =
        document.modelSource() ? allowedFileName(document.modelSource()->manifest) : stem + ".model3.json";
    std::filesystem::path folder = models / pathFromUtf8(stem);
    for (int number = 2; isThere(folder); ++number)
        folder = models / pathFromUtf8(stem + ' ' + std::to_string(number));
    return folder / pathFromUtf8(manifest);
}

void planVtube(WritePlan &plan, const VtubeFile &file, std::string bytes)
{
    std::erase_if(plan.files, [&](const FileToWrite &planned) {
        return absolutePath(planned.path) == file.path
               || (nameEndsWith(planned.path, vtubeEnding)
                   && manifestOfVtube(planned.bytes) == manifestOfVtube(file.bytes));
    });
    plan.files.insert(plan.files.begin(), {file.path, std::move(bytes)});
    plan.merged.push_back({file.path, FileStamp::ofBytes(file.bytes)});
}

} // namespace furiko
