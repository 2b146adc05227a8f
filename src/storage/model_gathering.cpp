#include "model_gathering.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/storage/files.h"
#include "furiko/storage/model_folder.h"
#include "platform/disk.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message noModelInZip{Severity::Error, "no-model",
                               FURIKO_TEXT("the zip has no model3.json and no moc3")};
constexpr Message severalInZip{
    Severity::Warning, "several-models",
    FURIKO_TEXT("the zip has %1 models, and %2 was opened; unpack it to open another")};
constexpr Message manifestGuessed{Severity::Warning, "no-model3",
                                  FURIKO_TEXT("no model3.json names it, so its textures and other files were "
                                              "found by their names; an export has one")};
constexpr Message pieceTooLarge{Severity::Error, "too-large",
                                FURIKO_TEXT("the file is too large; the limit is %1 MB")};

constexpr std::uintmax_t oneFileLimit = 512 * megabyte;
// Beyond these, a model is taken to lie among other things, as in a folder of downloads.
constexpr std::size_t mostLooseFiles = 2000;
constexpr std::uintmax_t mostLooseBytes = 256 * megabyte;
constexpr int deepestFolder = 6;

/// A folder or a zip, seen from where a model is in it.
struct Listing {
    fs::path folder;
    std::map<std::string, std::uintmax_t> sizes;
    std::function<std::string(const std::string &name)> read;
};

bool endsInAny(const std::string &name, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, std::bind_front(nameEndsWith, pathFromUtf8(name)));
}

bool isManifest(const std::string &name)
{
    return endsInAny(name, {"model3.json"});
}

/// What systems and Furiko itself leave in folders.
bool isSystemFile(const std::string &name)
{
    const auto isHidden = [](const fs::path &part) {
        return (toUtf8(part).starts_with('.') && part != "..") || part == "__MACOSX";
    };
    return std::ranges::any_of(pathFromUtf8(name), isHidden)
           || endsInAny(name, {"thumbs.db", "desktop.ini", ".bak", ".furiko"});
}

/// What a rigger works from, or has packed, and would not want to send along unawares.
bool isWorkingFile(const std::string &name)
{
    return endsInAny(name,
                     {".cmo3", ".can3", ".psd", ".psb", ".clip", ".kra", ".ora", ".zip", ".7z", ".rar"});
}

Listing listingOf(const fs::path &folder)
{
    Listing listing{folder, {}, [folder](const std::string &name) {
                        return readRegularFile(normalPath(pathFrom(folder, pathFromUtf8(name))),
                                               oneFileLimit);
                    }};
    // Level by level, so that the limit cuts off what is farthest.
    std::vector<fs::path> level{""};
    std::size_t allowance = PackedFolder::fileLimit;
    for (int depth = 0; depth <= deepestFolder; ++depth) {
        for (const fs::path &within : std::exchange(level, {})) {
            for (const fs::path &name : disk::namesIn(folder / within, allowance)) {
                --allowance;
                if (isSystemFile(toUtf8(name)))
                    continue;
                const disk::Entry entry = disk::entryAt(folder / within / name, disk::Links::Keep);
                if (entry.kind == disk::Entry::Folder)
                    level.push_back(within / name);
                else if (entry.kind == disk::Entry::File)
                    listing.sizes.emplace(toUtf8(within / name), entry.size);
            }
        }
    }
    return listing;
}

std::vector<std::string> topModels(const std::map<std::string, std::uintmax_t> &files)
{
    std::map<std::pair<bool, std::ptrdiff_t>, std::vector<std::string>> byRank;
    for (const std::string &name : files | std::views::keys) {
        if (endsInAny(name, {"model3.json", ".moc3"}) && !isSystemFile(name))
            byRank[{!isManifest(name), std::ranges::count(name, '/')}].push_back(name);
    }
    return byRank.empty() ? std::vector<std::string>() : byRank.begin()->second;
}

class Gatherer
{
public:
    Gatherer(const Listing &listing, std::string entry)
        : m_listing(listing)
        , m_entry(std::move(entry))
    {}

    ModelSource run(Diagnostics &notes)
    {
        if (isManifest(m_entry)) {
            m_source.manifest = m_entry;
            m_source.files[m_entry] = read(m_entry, manifestSizeLimit);
        } else {
            std::vector<std::string> names;
            std::ranges::copy_if(
                m_listing.sizes | std::views::keys, std::back_inserter(names),
                [](const std::string &name) { return !isSystemFile(name) && !leadsOutside(name); });
            m_source.manifest = toUtf8(pathFromUtf8(m_entry).stem()) + ".model3.json";
            m_source.files[m_source.manifest] = guessedManifest(m_entry, names);
            notes.push_back({manifestGuessed, {}, {pathOf(m_entry)}});
        }
        for (const std::string &name : namedBy(m_source.manifest, *m_source.files[m_source.manifest]))
            take(name);
        takeLooseFiles();
        return std::move(m_source);
    }

private:
    fs::path pathOf(const std::string &name) const { return m_listing.folder / pathFromUtf8(name); }

    std::string read(const std::string &name, std::uintmax_t limit) const
    {
        if (m_listing.sizes.contains(name) && m_listing.sizes.at(name) > limit)
            throw Error({pieceTooLarge, {std::to_string(limit / megabyte)}, {pathOf(name)}});
        return m_listing.read(name);
    }

    /// Those that are there, with the moc3 first.
    std::vector<std::string> namedBy(const std::string &manifest, std::string_view bytes) const
    {
        std::vector<std::string> names;
        for (const std::string &named : readManifest(bytes, pathOf(manifest)).fileNames()) {
            if (const std::optional<std::string> name = m_index.find(named))
                names.push_back(*name);
        }
        return names;
    }

    void take(const std::string &name)
    {
        if (m_source.files.contains(name))
            return;
        try {
            if (const std::uintmax_t size = m_listing.sizes.at(name);
                size <= oneFileLimit && size > m_allowance)
                throw Error({modelTooLarge, {}, {pathOf(name)}});
            m_allowance -= std::min<std::uintmax_t>(
                m_allowance, m_source.files.emplace(name, read(name, oneFileLimit)).first->second->size());
        } catch (const Error &error) {
            m_source.unreadable.emplace(name, error.diagnostic());
        }
    }

    /// The files and the folders of the other models here. A folder has its slash.
    std::set<std::string> othersFiles() const
    {
        constexpr int mostNeighboursRead = 200;
        std::set<std::string> theirs;
        int neighbours = 0;
        for (const std::string &name : m_listing.sizes | std::views::keys) {
            if (m_source.files.contains(name) || !endsInAny(name, {"model3.json", ".moc3"})
                || isSystemFile(name))
                continue;
            if (const std::size_t slash = name.rfind('/'); slash != std::string::npos) {
                if (isManifest(name))
                    theirs.insert(name.substr(0, slash + 1));
            } else if (isManifest(name) && ++neighbours <= mostNeighboursRead) {
                const auto named = attempt<std::vector<std::string>>(
                    [&] { return namedBy(name, read(name, manifestSizeLimit)); });
                std::ranges::copy(named.value_or(std::vector<std::string>()),
                                  std::inserter(theirs, theirs.end()));
                theirs.insert({name, bareName(pathFromUtf8(name)) + ".vtube.json"});
            }
        }
        return theirs;
    }

    void takeLooseFiles()
    {
        const std::set<std::string> theirs = othersFiles();
        const auto isTheirs = [&](const std::string &name) {
            for (std::size_t slash = name.find('/'); slash != std::string::npos;
                 slash = name.find('/', slash + 1)) {
                if (theirs.contains(name.substr(0, slash + 1)))
                    return true;
            }
            return theirs.contains(name);
        };
        std::vector<std::string> loose;
        std::uintmax_t total = 0;
        for (const auto &[name, size] : m_listing.sizes) {
            if (m_source.files.contains(name) || m_source.unreadable.contains(name) || isSystemFile(name)
                || isTheirs(name))
                continue;
            const bool staysBehind =
                isWorkingFile(name) || leadsOutside(name); // As in a zip, above the model's folder.
            (staysBehind ? m_source.passedOver : loose).push_back(name);
            total += staysBehind ? 0 : size;
        }
        const bool isCrowded = loose.size() > mostLooseFiles || total > mostLooseBytes;
        for (const std::string &name : loose) {
            if (!isCrowded || endsInAny(name, {".motion3.json", ".exp3.json", ".vtube.json"}))
                take(name);
            else
                m_source.passedOver.push_back(name);
        }
    }

    const Listing &m_listing;
    const std::string m_entry;
    const FileIndex m_index{m_listing.sizes};
    ModelSource m_source{.folder = m_listing.folder};
    std::uintmax_t m_allowance = modelSizeLimit;
};

} // namespace

ModelSource gatherModel(const fs::path &entry, Diagnostics &notes)
{
    const fs::path folder = absolutePath(entry).parent_path();
    Listing listing = listingOf(folder);
    const std::string entryName = toUtf8(entry.filename());
    // What it names is taken even where nothing loose would be: behind a link, outside, or hidden.
    const auto include = [&](const fs::path &path, const std::string &name) {
        if (const disk::Entry found = disk::entryAt(path); found.kind != disk::Entry::Missing)
            listing.sizes.emplace(name, found.size);
    };
    if (isManifest(entryName)) {
        const Manifest manifest = loadManifest(entry);
        for (const std::string &named : manifest.fileNames()) {
            if (listing.sizes.contains(plainName(named)))
                continue;
            const fs::path path = locate(manifest, named);
            include(path, toUtf8(pathFromUtf8(named).is_absolute() ? path : relativePath(path, folder)));
        }
    }
    include(absolutePath(entry), entryName);
    return Gatherer(listing, entryName).run(notes);
}

ModelSource gatherModel(const PackedFolder &zip, const fs::path &file, Diagnostics &notes)
{
    const std::vector<std::string> models = topModels(zip.sizes());
    if (models.empty())
        throw Error({noModelInZip, {}, {file}});

    if (const auto count = std::ranges::count_if(
            zip.sizes() | std::views::keys,
            [](const std::string &name) { return isManifest(name) && !isSystemFile(name); });
        count > 1)
        notes.push_back({severalInZip, {std::to_string(count), models.front()}, {file}});

    // These names are joined as text, since Windows would see a drive in one like "a:b.png".
    const std::string folder = models.front().substr(0, models.front().rfind('/') + 1);
    Listing listing{file / pathFromUtf8(folder).parent_path(), {}, [&](const std::string &name) {
                        return zip.read(plainName(folder + name));
                    }};
    for (const auto &[name, size] : zip.sizes())
        listing.sizes.emplace(name.starts_with(folder)
                                  ? name.substr(folder.size())
                                  : toUtf8(relativePath(pathFromUtf8(name), pathFromUtf8(folder))),
                              size);
    return Gatherer(listing, models.front().substr(folder.size())).run(notes);
}

std::vector<fs::path> modelsIn(const fs::path &folder)
{
    std::vector<fs::path> models = manifestsIn(folder);
    for (const std::string &name :
         models.empty() ? topModels(listingOf(folder).sizes) : std::vector<std::string>())
        models.push_back(folder / pathFromUtf8(name));
    return models;
}

} // namespace furiko
