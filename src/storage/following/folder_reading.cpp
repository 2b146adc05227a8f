#include "following/folder_reading.h"

#include "folder_lock.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/model_update.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/following.h"
#include "furiko/storage/model_folder.h"
#include "gathering/file_names.h"
#include "gathering/gatherer.h"

#include <ranges>
#include <thread>

namespace furiko {

namespace {

using WallClock = std::chrono::system_clock;

constexpr std::chrono::milliseconds quietTime{
    300}; // A program that writes several files pauses less between them.
constexpr std::chrono::seconds longestWaitForQuiet{60};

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
        const std::vector<std::string> untaken =
            namesThatDiffer(m_reading.memory.read, m_document.modelSource()->filesAsRead());
        std::erase_if(m_reading.memory.written, [&](const auto &file) {
            const bool isLost = stampOnDisk(file.first) != file.second;
            // VTube Studio's file may hold earlier edits that were sent to it, so its settings are merged
            // from the ones that were last written, unless the document has the very file that its export
            // replaced.
            if (hasEnding(file.first, {vtubeEnding}))
                return isLost || std::ranges::count(untaken, file.first) > 0;
            m_reading.hasLostWrites |= isLost;
            return isLost;
        });
        gather();
        if (recogniseUnrecordedWrites())
            gather();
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

    void gather()
    {
        const FolderMemory &memory = m_reading.memory;
        for (const std::string &name : memory.written | std::views::keys) {
            if (memory.read.contains(name))
                m_listing.put(name, memory.read.at(name));
            else if (name != m_listing.entry)
                m_listing.files.erase(name);
        }
        Diagnostics toldOnOpening;
        m_reading.theirs = gatherModel(m_listing, m_document.delivery->files, toldOnOpening);
        // Files that are as they were share their bytes, so that the history holds them once.
        for (auto [files, known] : {std::pair(&m_reading.theirs.files, &memory.read),
                                    {&m_reading.theirs.bundled, &m_document.modelSource()->bundled}}) {
            for (auto &[name, bytes] : *files) {
                if (const auto same = known->find(name); same != known->end() && same->second == bytes)
                    bytes = same->second;
            }
        }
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

    const Document &m_document;
    FolderReading m_reading;
    Listing m_listing;
};

} // namespace

FolderReading readFolderAgain(const Document &document, const FolderMemory &memory, const Progress &progress)
{
    const std::filesystem::path &entry = document.model->entry();
    const auto deadline = std::chrono::steady_clock::now() + longestWaitForQuiet;
    while (true) {
        waitForWriters(entry.parent_path(), progress);
        const WallClock::time_point start = WallClock::now();
        Result<FolderReading> reading =
            attempt<FolderReading>([&] { return FolderReader(document, memory).run(); });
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
