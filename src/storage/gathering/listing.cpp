#include "gathering/listing.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/archive/packed_folder.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/file_kinds.h"
#include "furiko/storage/files.h"
#include "furiko/storage/model_folder.h"
#include "gathering/file_names.h"
#include "platform/disk.h"

#include <algorithm>
#include <ranges>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message noModelInZip{Severity::Error, "no-model",
                               FURIKO_TEXT("the zip has no model3.json and no moc3")};
constexpr Message severalInZip{
    Severity::Warning, "several-models",
    FURIKO_TEXT("the zip has %1 models, and %2 was opened; unpack it to open another")};
constexpr Message isCubism2Model{
    Severity::Error, "wrong-kind",
    FURIKO_TEXT(
        "this is a Cubism 2 model, which cannot be converted; export it again from its project in Cubism "
        "Editor 3 or later")};
constexpr Message isPaintersDocument{
    Severity::Error, "wrong-kind",
    FURIKO_TEXT(
        "this is a document of %1, which Furiko does not read; save a copy there as a PSD, and open that")};

constexpr int deepestFolder = 6;

NearbyFile fileOnDisk(const fs::path &path, std::uintmax_t size, bool isOutside)
{
    return {size, [path] { return readRegularFile(path, oneFileLimit); }, isOutside};
}

bool leavesFolder(const fs::path &path, const fs::path &folder)
{
    return !isInside(realPath(path), realPath(folder));
}

Listing listingOfFolder(const fs::path &folder)
{
    Listing listing{folder};
    // It goes level by level, so that the limit cuts off what is farthest.
    std::vector<fs::path> level{""};
    std::size_t allowance = PackedFolder::fileLimit;
    for (int depth = 0; depth <= deepestFolder; ++depth) {
        for (const fs::path &within : std::exchange(level, {})) {
            for (const fs::path &name : disk::namesIn(folder / within, allowance)) {
                --allowance;
                if (isSystemFile(toUtf8(name)))
                    continue;
                const fs::path path = folder / within / name;
                const disk::Entry entry = disk::entryAt(path, disk::Links::Keep);
                if (entry.kind == disk::Entry::Folder)
                    level.push_back(within / name);
                else if (entry.kind == disk::Entry::File)
                    listing.files.emplace(toUtf8(within / name), fileOnDisk(path, entry.size, false));
                else if (entry.kind == disk::Entry::Link && isFile(path))
                    listing.files.emplace(toUtf8(within / name), fileOnDisk(path, disk::entryAt(path).size,
                                                                            leavesFolder(path, folder)));
            }
        }
    }
    return listing;
}

std::vector<std::string> topModels(const Listing &listing)
{
    enum Rank { Manifest, ManifestUnderAnotherName, Moc3 };
    for (const Rank rank : {Manifest, ManifestUnderAnotherName, Moc3}) {
        std::map<std::ptrdiff_t, std::vector<std::string>> byDepth;
        for (const std::string &name : listing.files | std::views::keys) {
            const bool isOne = rank == ManifestUnderAnotherName
                                   ? listing.isManifest(name)
                                   : hasEnding(name, {rank == Moc3 ? ".moc3" : "model3.json"});
            if (isOne && !isSystemFile(name))
                byDepth[std::ranges::count(name, '/')].push_back(name);
        }
        if (!byDepth.empty())
            return byDepth.begin()->second;
    }
    return {};
}

void refuseCubism2(const Listing &listing, const fs::path &place)
{
    if (std::ranges::any_of(listing.files | std::views::keys,
                            [](const auto &name) { return hasEnding(name, {".moc"}); }))
        throw Error({isCubism2Model, {}, {place}});
}

/// Returns the folder that holds all of a zip, with its slash, or "" if there is none.
std::string topFolderOf(const Listing &zip, const std::string &entry)
{
    const std::string top = entry.substr(0, entry.find('/') + 1);
    const auto isWithin = [&](const std::string &name) {
        return name.starts_with(top) || isSystemFile(name);
    };
    return std::ranges::all_of(zip.files | std::views::keys, isWithin) ? top : "";
}

} // namespace

void Listing::put(const std::string &name, const Shared<std::string> &bytes)
{
    NearbyFile &file = files[name];
    file.size = bytes->size();
    file.read = [bytes] { return bytes; };
}

bool Listing::isManifest(const std::string &name) const
{
    if (!isUnlabelledJson(name) || hasEnding(name, {"model3.json"}))
        return hasEnding(name, {"model3.json"});
    return files.contains(name) && files.at(name).size <= megabyte
           && attempt<bool>([&] { return isManifestText(*files.at(name).read()); }).value_or(false);
}

Listing listingAround(const fs::path &entry)
{
    const fs::path folder = absolutePath(entry).parent_path();
    Listing listing = listingOfFolder(folder);
    listing.entry = toUtf8(entry.filename());
    // What it names is listed even where nothing loose would be: in a linked folder, outside, or hidden.
    if (!nameEndsWith(entry, ".moc3")) {
        const Manifest manifest = loadManifest(entry);
        for (const std::string &named : manifest.fileNames()) {
            if (listing.files.contains(plainName(named)))
                continue;
            const fs::path path = locate(manifest, named);
            const std::string within = toUtf8(relativePath(path, folder));
            const bool goesRoundabout = pathFromUtf8(plainName(named)).is_absolute()
                                        || (leadsOutside(plainName(named)) && !leadsOutside(within));
            if (const disk::Entry found = disk::entryAt(path); found.kind != disk::Entry::Missing)
                listing.files.emplace(goesRoundabout ? plainName(named) : within,
                                      fileOnDisk(path, found.size, leavesFolder(path, folder)));
        }
    }
    listing.files[listing.entry] = fileOnDisk(absolutePath(entry), disk::entryAt(entry).size, false);
    return listing;
}

Listing listingOfZip(std::string bytes, const fs::path &file, Diagnostics &notes)
{
    struct OpenZip {
        OpenZip(std::string content, const fs::path &path)
            : bytes(std::move(content))
            , folder(bytes, path)
        {}

        const std::string bytes;
        const PackedFolder folder;
    };
    const auto zip = std::make_shared<const OpenZip>(std::move(bytes), file);
    Listing whole;
    for (const auto &[name, size] : zip->folder.sizes())
        whole.files[name] = {size, [zip, stored = name] { return zip->folder.read(stored); }};

    const std::vector<std::string> models = topModels(whole);
    if (models.empty()) {
        refuseCubism2(whole, file);
        throw Error({noModelInZip, {}, {file}});
    }
    const auto isModel = [](const std::string &name) {
        return hasEnding(name, {"model3.json"}) && !isSystemFile(name);
    };
    if (const auto count = std::ranges::count_if(whole.files | std::views::keys, isModel); count > 1)
        notes.push_back({severalInZip, {std::to_string(count), models.front()}, {file}});

    // These names are joined as text, since Windows would see a drive in one like "a:b.png".
    const std::string folder = models.front().substr(0, models.front().rfind('/') + 1);
    Listing listing{file / pathFromUtf8(folder).parent_path(),
                    {},
                    folder.substr(topFolderOf(whole, models.front()).size()),
                    models.front().substr(folder.size())};
    for (const auto &[name, nearby] : whole.files) {
        // A working file is read from the disk again if it is ever ticked, so that the zip need not stay in
        // memory.
        const auto readAgain = [file, stored = name] {
            const std::string content = readFile(file, PackedFolder::sizeLimit);
            const PackedFolder again(content, file);
            if (!again.sizes().contains(stored))
                throw Error({noModelInZip, {}, {file}});
            return again.read(stored);
        };
        listing.files.emplace(name.starts_with(folder)
                                  ? name.substr(folder.size())
                                  : toUtf8(relativePath(pathFromUtf8(name), pathFromUtf8(folder))),
                              isWorkingFile(name) ? NearbyFile{nearby.size, readAgain} : nearby);
    }
    return listing;
}

Listing listingOf(const ModelSource &source)
{
    Listing listing{source.folder, source.passedOver, source.folderInZip, source.manifest};
    for (const ModelSource::Files &files : {source.filesAsRead(), source.bundled}) {
        for (const auto &[name, bytes] : files)
            listing.put(name, bytes);
    }
    for (const auto &[name, why] : source.unreadable)
        listing.files[name].read = [reason = why]() -> Shared<std::string> { throw Error(reason); };
    return listing;
}

std::vector<fs::path> modelsIn(const fs::path &folder)
{
    std::vector<fs::path> models = manifestsIn(folder);
    if (std::ranges::any_of(models, [](const fs::path &path) { return nameEndsWith(path, "model3.json"); }))
        std::erase_if(models, [](const fs::path &path) { return !nameEndsWith(path, "model3.json"); });
    for (const std::string &name :
         models.empty() ? topModels(listingOfFolder(folder)) : std::vector<std::string>())
        models.push_back(folder / pathFromUtf8(name));
    return models;
}

void refuseLookalikes(const fs::path &path)
{
    if (isFolder(path))
        return refuseCubism2(listingOfFolder(path), path);
    if (nameEndsWith(path, ".moc"))
        throw Error({isCubism2Model, {}, {path}});
    for (const auto &[ending, program] : {std::pair(".clip", "Clip Studio Paint"),
                                          {".xcf", "GIMP"},
                                          {".procreate", "Procreate"},
                                          {".sai", "SAI"},
                                          {".sai2", "SAI"},
                                          {".mdp", "MediBang Paint"}}) {
        if (nameEndsWith(path, ending))
            throw Error({isPaintersDocument, {program}, {path}});
    }
}

} // namespace furiko
