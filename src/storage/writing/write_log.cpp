#include "writing/write_log.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/text/json.h"
#include "platform/disk.h"
#include "platform/folders.h"

#include "furiko/storage/backups.h"
#include <charconv>
#include <nlohmann/json.hpp>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr std::uintmax_t logPageSizeLimit = 16 * megabyte;
constexpr int logPageEntryLimit = 100'000;
constexpr std::size_t mostDrafts = 200;
constexpr std::uintmax_t mostDraftBytes = 1024 * megabyte;

fs::path logPageFor(const fs::path &folder)
{
    return userSettingsFolder() / "written" / (recordNameOf(folder) + ".json");
}

/// The newest draft always stays. Their names start with the time, so they sort by age.
void dropOldDrafts(const fs::path &folder)
{
    std::vector<fs::path> names = disk::namesIn(folder);
    std::erase_if(names, [](const fs::path &name) { return toUtf8(name).starts_with('.'); });
    std::ranges::sort(names, std::greater());
    std::uintmax_t total = 0;
    for (std::size_t i = 0; i < names.size(); ++i) {
        total += disk::entryAt(folder / names[i]).size;
        if (i > 0 && (i >= mostDrafts || total > mostDraftBytes))
            std::ignore = disk::remove(folder / names[i]);
    }
}

} // namespace

const WriteLog::Entry *WriteLog::find(const SourceFile &file)
{
    const Entry *last = lastWriteTo(file.path);
    return last && last->stamp == file.stamp ? last : nullptr;
}

const WriteLog::Entry *WriteLog::lastWriteTo(const fs::path &file)
{
    const fs::path real = realPath(file);
    const std::map<std::string, Entry> &files = pageOf(real).files;
    const auto found = files.find(toUtf8(real.filename()));
    return found == files.end() ? nullptr : &found->second;
}

void WriteLog::note(const FileToWrite &file, Entry entry)
{
    const fs::path real = realPath(file.path);
    if (!entry.isCopy && !entry.original.empty() && nameEndsWith(real, "physics3.json"))
        m_tuningCopies.push_back({tuningCopyOf(real), file.bytes});
    pageOf(real).files[toUtf8(real.filename())] = std::move(entry);
}

fs::path WriteLog::backupBehind(const SourceFile &file)
{
    if (const Entry *last = lastWriteTo(file.path))
        return last->stamp != file.stamp || last->isCopy || last->original.empty()
                   ? fs::path()
                   : file.path.parent_path() / pathFromUtf8(last->original);
    const std::vector<fs::path> backups = backupsOf(file.path);
    const auto ageOf = [](const fs::path &backup) {
        return std::pair(disk::entryAt(backup).modified, backup.native().size());
    };
    return backups.empty() ? fs::path() : std::ranges::max(backups, {}, ageOf);
}

std::vector<std::string> &WriteLog::deliveryOf(const fs::path &manifest)
{
    const fs::path real = realPath(manifest);
    return pageOf(real).deliveries[toUtf8(real.filename())];
}

WriteLog::Page &WriteLog::pageOf(const fs::path &realFile)
{
    const auto [place, isNew] = m_pages.try_emplace(realFile.parent_path());
    const auto read = [file = logPageFor(realFile.parent_path())] {
        JsonFile json(readRegularFile(file, logPageSizeLimit), file);
        Page page;
        for (const JsonNode &node : json.root().elementsOf("files", logPageEntryLimit)) {
            Entry &entry = page.files[node["name"].toText()];
            entry = {.isCopy = node["copy"].toBool(), .original = node["original"].toText()};
            const std::string &hash = node["stamp"].toText();
            std::from_chars(hash.data(), hash.data() + hash.size(), entry.stamp.hash);
        }
        for (const JsonNode &node : json.root().elementsOf("deliveries", logPageEntryLimit)) {
            for (const JsonNode &name : node["files"].elements(logPageEntryLimit))
                page.deliveries[node["name"].toText()].push_back(name.toText());
        }
        return page;
    };
    if (isNew)
        place->second = attempt<Page>(read).value_or(Page());
    return place->second;
}

void WriteLog::save() const
{
    std::vector<FileToWrite> files = m_tuningCopies;
    for (const auto &[folder, page] : m_pages) {
        Json json = Json::object();
        for (const auto &[name, entry] : page.files) {
            if (isThere(folder / pathFromUtf8(name)))
                json["files"].push_back({{"name", name},
                                         {"stamp", std::to_string(entry.stamp.hash)},
                                         {"copy", entry.isCopy},
                                         {"original", entry.original}});
        }
        for (const auto &[name, delivered] : page.deliveries)
            json["deliveries"].push_back({{"name", name}, {"files", delivered}});
        files.push_back({logPageFor(folder), jsonText(json)});
    }
    std::ignore = attempt<bool>([&] {
        writeFiles(logPageFor({}).parent_path(), files, MissingFolder::Create);
        return true;
    });
}

fs::path tuningCopyOf(const fs::path &file)
{
    return userSettingsFolder() / "written" / (recordNameOf(realPath(file)) + ".physics3.json");
}

fs::path keepDraft(const fs::path &file, std::string bytes)
{
    using namespace std::chrono;
    const fs::path folder = userSettingsFolder() / "drafts";
    const auto now = duration_cast<microseconds>(system_clock::now().time_since_epoch());
    fs::path draft = folder / (fs::path(std::to_string(now.count()) + '-') += file.filename());
    writeFile(draft, std::move(bytes), MissingFolder::Create);
    dropOldDrafts(folder);
    return draft;
}

std::string recordNameOf(const fs::path &path)
{
    return std::to_string(FileStamp::ofBytes(toUtf8(path)).hash);
}

} // namespace furiko
