#include "furiko/storage/vts_original.h"

#include "furiko/formats/archive/zip.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/vts_folder.h"
#include "platform/folders.h"
#include "writing/write_log.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr const char *originalPhysicsEntry = "original.physics3.json";
constexpr const char *originalVtubeEntry = "original.vtube.json";
constexpr const char *documentSettingsEntry = "document.json";
constexpr const char *restoredMark = "restored";

std::filesystem::path vtsOriginalFileFor(const std::filesystem::path &manifest)
{
    return userSettingsFolder() / "originals" / (recordNameOf(realPath(manifest)) + ".zip");
}

} // namespace

std::optional<VtsOriginal> vtsOriginalOf(const std::filesystem::path &manifest)
{
    const std::filesystem::path file = vtsOriginalFileFor(manifest);
    if (!isSurelyThere(file))
        return std::nullopt;
    const std::string bytes = readRegularFile(file, anyFileSizeLimit);
    const ArchiveReader archive(bytes, file);
    VtsOriginal original{archive.read(originalPhysicsEntry, physics3SizeLimit),
                         archive.read(originalVtubeEntry, vtubeSizeLimit),
                         readVtube(archive.read(documentSettingsEntry, vtubeSizeLimit), file),
                         archive.contains(restoredMark)};
    if (readVtube(original.vtube, file).modelId
        != vtubeFileOf(manifest).value_or(VtubeFile()).settings.modelId)
        return std::nullopt;
    return original;
}

void keepVtsOriginal(const std::filesystem::path &manifest, const std::optional<VtsOriginal> &original)
{
    const std::filesystem::path file = vtsOriginalFileFor(manifest);
    if (!original)
        return removeFile(file);
    std::vector<NamedBytes> entries{{originalPhysicsEntry, original->physics},
                                    {originalVtubeEntry, original->vtube},
                                    {documentSettingsEntry, jsonText(vtubeJson(original->documentSettings))}};
    if (original->isRestored)
        entries.push_back({restoredMark, ""});
    writeFile(file, writeArchive(entries, file), MissingFolder::Create);
}

} // namespace furiko
