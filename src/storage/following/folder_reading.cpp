#include "following/folder_reading.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/following.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/model_update.h"
#include "gathering/file_names.h"
#include "gathering/gatherer.h"
#include "writing/folder_lock.h"

#include "furiko/document/rebase.h"
#include "gathering/master.h"
#include "writing/write_log.h"
#include <ranges>
#include <thread>

namespace furiko {

namespace {

using WallClock = std::chrono::system_clock;

constexpr std::chrono::milliseconds quietTime{
    // A program that writes several files pauses less than this between them.
    300};
constexpr std::chrono::seconds longestWaitForQuiet{60};

/// Files that are as they were share their bytes, so that the history holds them once.
void shareUnchanged(ModelSource::Files &files, const ModelSource::Files &known)
{
    for (auto &[name, bytes] : files) {
        if (const auto same = known.find(name); same != known.end() && same->second == bytes)
            bytes = same->second;
    }
}

class FolderReader
{
public:
    FolderReader(const Document &document, FolderMemory memory)
        : m_document(document)
        , m_reading{.entry = document.model->entry(), .memory = std::move(memory)}
    {
        if (const auto manifest =
                document.model->manifest.empty() ? findManifestNaming(m_reading.entry) : std::nullopt)
            m_reading.entry = manifest->path;
        m_listing = listingAround(m_reading.entry);
    }

    FolderReading run()
    {
        forgetWritesThatOthersTookOver();
        gather();
        if (recogniseUnrecordedWrites())
            gather();
        if (recogniseUnrecordedMerge())
            gather();
        if (releaseManifestOfEditedAdditions())
            gather();
        if (releaseFilesThatOthersName())
            gather();
        // A file that was unticked is no longer the document's to hide or to remove.
        std::erase_if(m_reading.memory.written,
                      [this](const auto &file) { return m_reading.theirs.passedOver.contains(file.first); });
        for (const auto &[name, bytes] : m_reading.theirs.files) {
            if (!m_reading.memory.written.contains(name))
                m_reading.onDisk.push_back({pathOf(name), FileStamp::ofBytes(*bytes)});
        }
        for (const auto &[name, hash] : m_reading.memory.written)
            m_reading.onDisk.push_back({pathOf(name), {hash}});
        return std::move(m_reading);
    }

    /// Returns when another program last wrote one of the model's files. VTube Studio's own is written all
    /// the time.
    static WallClock::time_point lastWriteTo(const FolderReading &reading)
    {
        WallClock::time_point latest;
        for (const std::string &name : reading.theirs.files | std::views::keys) {
            if (!reading.memory.written.contains(name) && !hasEnding(name, {vtubeEnding}))
                latest = std::max(
                    latest, disk::entryAt(pathFrom(reading.theirs.folder, pathFromUtf8(name))).modified);
        }
        return latest;
    }

private:
    std::filesystem::path pathOf(const std::string &name) const
    {
        return absolutePath(pathFrom(m_listing.folder, pathFromUtf8(name)));
    }

    std::uint64_t stampOnDisk(const std::string &name) const
    {
        return FileStamp::ofFile(pathOf(name)).value_or(FileStamp()).hash;
    }

    void forgetWritesThatOthersTookOver()
    {
        FolderMemory &memory = m_reading.memory;
        const ModelSource::Files asRead = m_document.modelSource()->filesAsRead();
        std::erase_if(memory.written, [&](const auto &file) {
            const std::string &name = file.first;
            const bool isReplaced = stampOnDisk(name) != file.second;
            if (!hasEnding(name, {vtubeEnding})) {
                m_reading.hasLostWrites |= isReplaced;
                return isReplaced;
            }
            // The .vtube.json that an export replaced can stand in for it only if the document has that very
            // file. Otherwise the file is read as it is, and merged from the settings that were last written.
            return isReplaced || !memory.read.contains(name) || !asRead.contains(name)
                   || asRead.at(name) != memory.read.at(name);
        });
    }

    /// Another program may have edited a motion or an expression that an export added. Only the exported
    /// model3.json names that file, so it is taken over too, and so is the removal of the file's earlier
    /// name.
    bool releaseManifestOfEditedAdditions()
    {
        FolderMemory &memory = m_reading.memory;
        if (!memory.written.contains(m_listing.entry) || nameEndsWith(m_reading.entry, ".moc3"))
            return false;
        const auto isAddedAndEdited = [&](const std::string &named) {
            const std::string name = plainName(named);
            return hasEnding(name, {".motion3.json", ".exp3.json"}) && m_listing.files.contains(name)
                   && !memory.read.contains(name) && !memory.written.contains(name);
        };
        return std::ranges::any_of(loadManifest(m_reading.entry).fileNames(), isAddedAndEdited)
               && std::erase_if(memory.written, [&](const auto &file) {
                      return file.first == m_listing.entry || file.second == 0;
                  }) > 0;
    }

    /// Another program may have changed the model3.json, and kept in it some files that the document added.
    bool releaseFilesThatOthersName()
    {
        FolderMemory &memory = m_reading.memory;
        if (memory.written.empty() || memory.written.contains(m_listing.entry)
            || nameEndsWith(m_reading.entry, ".moc3"))
            return false;
        const FileIndex index(memory.written);
        const std::size_t count = memory.written.size();
        for (const std::string &named : loadManifest(m_reading.entry).fileNames()) {
            if (const std::optional<std::string> name = index.find(named);
                name && !memory.read.contains(*name))
                memory.written.erase(*name);
        }
        return memory.written.size() != count;
    }

    void gather()
    {
        const FolderMemory &memory = m_reading.memory;
        Listing listing = m_listing;
        for (const std::string &name : memory.written | std::views::keys) {
            if (memory.read.contains(name))
                listing.put(name, memory.read.at(name));
            else if (name != listing.entry)
                listing.files.erase(name);
        }
        Diagnostics toldOnOpening;
        m_reading.theirs = gatherModel(listing, m_document.delivery->files, toldOnOpening);
        shareUnchanged(m_reading.theirs.files, memory.read);
        shareUnchanged(m_reading.theirs.bundled, m_document.modelSource()->bundled);
    }

    /// A project may have been exported after it was last saved. Files that hold just what it would write are
    /// its own.
    bool recogniseUnrecordedWrites()
    {
        const ModelSource::Files &theirs = m_reading.theirs.files;
        const std::vector<std::string> changed = namesThatDiffer(m_reading.memory.read, theirs);
        if (changed.empty() || !m_document.model->isOwned)
            return false;
        const ModelSource::Files asRead = m_document.modelSource()->filesAsRead();
        const ModelSource::Files mine = updatedFiles(m_document).files;
        const std::vector<std::string> edited = namesThatDiffer(asRead, mine),
                                       unlike = namesThatDiffer(mine, theirs);
        bool hasFound = false;
        for (const std::string &name : changed) {
            if (std::ranges::count(edited, name) > 0 && std::ranges::count(unlike, name) == 0) {
                m_reading.memory.written[name] = stampOnDisk(name);
                hasFound = true;
            }
        }
        return hasFound;
    }

    /// Such an export may also have laid the project's edits on newer files, which are now backups. If
    /// merging with those gives the very files that are there, then the backups are what the other program
    /// left.
    bool recogniseUnrecordedMerge()
    {
        const ModelSource::Files &present = m_reading.theirs.files;
        const ModelSource::Files originals =
            m_document.model->isOwned ? backupsOfChangedFiles() : ModelSource::Files();
        if (originals.empty())
            return false;
        ModelSource earlier = m_reading.theirs;
        for (const auto &[name, bytes] : originals)
            earlier.files[name] = bytes;

        bool hasFound = false;
        for (const Keep keep : {Keep::Mine, Keep::Theirs}) {
            const Result<ModelSource::Files> merged = attempt<ModelSource::Files>([&] {
                Diagnostics unheard;
                Arbiter arbiter({keep});
                const ModelSource next =
                    readModelFiles(earlier, Pixels::Skip, unheard, m_document.modelSource());
                return updatedFiles(rebased(m_document, next, {}, arbiter, unheard)).files;
            });
            if (!merged)
                continue;
            bool areAllOwn = true;
            for (const std::string &name : namesThatDiffer(m_reading.memory.read, present)) {
                const bool isOwn = originals.contains(name) && merged->contains(name)
                                   && merged->at(name) == present.at(name);
                areAllOwn &= isOwn || !hasEnding(name, {".moc3", "3.json"});
                if (isOwn) {
                    m_reading.memory.read[name] = originals.at(name);
                    m_reading.memory.written[name] = stampOnDisk(name);
                    hasFound = true;
                }
            }
            if (hasFound && areAllOwn)
                m_reading.exportedChoice = keep;
            if (hasFound)
                break;
        }
        return hasFound;
    }

    ModelSource::Files backupsOfChangedFiles() const
    {
        const ModelSource::Files &present = m_reading.theirs.files;
        ModelSource::Files backups;
        WriteLog log;
        for (const std::string &name : namesThatDiffer(m_reading.memory.read, present)) {
            if (!present.contains(name) || !hasEnding(name, {".moc3", "3.json"}))
                continue;
            const std::filesystem::path backup =
                log.backupBehind({pathOf(name), FileStamp::ofBytes(*present.at(name))});
            if (Result<std::string> bytes =
                    attempt<std::string>([&] { return readRegularFile(backup, oneFileLimit); }))
                backups.emplace(name, std::move(*bytes));
        }
        return backups;
    }

    const Document &m_document;
    FolderReading m_reading;
    Listing m_listing;
};

FolderReading readMasterAgain(const Document &document, const FolderMemory &memory)
{
    const std::filesystem::path &path = document.model->master;
    const std::shared_ptr<const MasterReading> reading = readMaster(path, document.modelSource()->master);
    const std::optional<Cmo3Model> &model = reading->project.model;
    std::filesystem::path exported = document.model->masterExport;
    if (!isFile(exported)) { // Nobody looks at this choice, so only a namesake will do.
        const std::optional<MasterExport> found = model ? findExportOf(path, *model->rig) : std::nullopt;
        exported = found && found->isNamesake ? found->manifest : "";
    }
    FolderReading again{gatherMaster(path, reading, exported, document.delivery->files), path, memory};
    again.masterExport = exported;
    shareUnchanged(again.theirs.files, memory.read);
    return again;
}

} // namespace

FolderReading readFolderAgain(const Document &document, const FolderMemory &memory, const Progress &progress)
{
    const bool hasMaster = !document.model->master.empty();
    const std::filesystem::path &entry = hasMaster ? document.model->master : document.model->entry();
    const auto deadline = std::chrono::steady_clock::now() + longestWaitForQuiet;
    while (true) {
        waitForWriters(entry.parent_path(), progress);
        const WallClock::time_point start = WallClock::now();
        Result<FolderReading> reading = attempt<FolderReading>([&] {
            return hasMaster ? readMasterAgain(document, memory) : FolderReader(document, memory).run();
        });
        if (reading && reading->theirs.files == memory.read)
            return std::move(*reading);

        // A time far in the future comes of another machine's clock, and tells nothing.
        const WallClock::time_point lastWrite =
            reading ? FolderReader::lastWriteTo(*reading) : disk::entryAt(entry).modified;
        const bool isQuiet = lastWrite + quietTime <= start || lastWrite > WallClock::now() + quietTime;
        if (isQuiet && reading)
            return std::move(*reading);
        if (isQuiet || std::chrono::steady_clock::now() > deadline)
            throw Error({stillBeingWritten, {}, {}, reading ? Diagnostics() : Diagnostics{reading.error()}});
        std::this_thread::sleep_until(lastWrite + quietTime);
        progress.stopIfCancelled();
    }
}

std::vector<std::string> namesThatDiffer(const ModelSource::Files &first, const ModelSource::Files &second)
{
    std::vector<std::string> names;
    for (const auto &[name, bytes] : first) {
        if (!second.contains(name) || second.at(name) != bytes)
            names.push_back(name);
    }
    std::ranges::copy_if(second | std::views::keys, std::back_inserter(names),
                         [&](const std::string &name) { return !first.contains(name); });
    return names;
}

} // namespace furiko
