#include "writing/folder_lock.h"

#include "furiko/core/text.h"
#include "furiko/storage/files.h"

#include <random>
#include <ranges>
#include <thread>
#include <utility>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message folderBusy{
    Severity::Error, "folder-busy",
    FURIKO_TEXT("another save or export is still writing here; try again when it has ended")};

constexpr const char *lockPrefix = ".furiko-";
constexpr const char *lockEnding = ".lock";
constexpr std::chrono::minutes longestWaitForFolder{2};

/// Removes the locks that nobody holds, and returns whether any other than `own` is held.
bool hasOtherWriter(const fs::path &folder, const fs::path &own = {})
{
    bool isHeld = false;
    for (const fs::path &file : filesIn(folder, lockEnding)) {
        disk::Stream stream;
        if (file == own || !toUtf8(file.filename()).starts_with(lockPrefix)
            || disk::openForReading(file, stream))
            continue;
        if (disk::tryToLock(stream.get()))
            std::ignore = disk::remove(file);
        else
            isHeld = true;
    }
    return isHeld;
}

/// The pauses are random, so that two writers who came at once do not keep meeting.
void retryUntil(const std::function<bool()> &succeeds, const fs::path &folder, const Progress &progress)
{
    const auto deadline = std::chrono::steady_clock::now() + longestWaitForFolder;
    while (!succeeds()) {
        progress.stopIfCancelled();
        if (std::chrono::steady_clock::now() > deadline)
            throw Error({folderBusy, {}, {folder}});
        std::this_thread::sleep_for(std::chrono::milliseconds(2 + std::random_device()() % 30));
    }
}

} // namespace

FolderLock::FolderLock(const fs::path &folder, MissingFolder missing, const Progress &progress)
{
    const auto take = [&] {
        for (const fs::path &absent :
             missing == MissingFolder::Create ? missingFoldersTo(folder) : std::vector<fs::path>()) {
            if (!disk::allowsName(absent.filename()) || disk::makeFolder(absent))
                return true;
            m_madeFolders.push_back(absent);
        }
        m_file = folder / (lockPrefix + std::to_string(std::random_device()()) + lockEnding);
        if (disk::createExclusively(m_file, m_stream))
            return true;
        // Another process may have taken the file for a stale one in the moment before it was locked.
        if (disk::tryToLock(m_stream.get()) && isThere(m_file) && !hasOtherWriter(folder, m_file))
            return true;
        release();
        return false;
    };
    retryUntil(take, folder, progress);
}

FolderLock::~FolderLock()
{
    release();
    if (!m_madeFolders.empty()) // They stay if anything was written into them.
        removeEmptyFolders(m_madeFolders, realPath(m_madeFolders.front()).root_path());
}

void FolderLock::release()
{
    if (std::exchange(m_stream, nullptr))
        std::ignore = disk::remove(m_file);
}

void waitForWriters(const fs::path &folder, const Progress &progress)
{
    retryUntil([&] { return !hasOtherWriter(folder); }, folder, progress);
}

void removeStaleLocks(const fs::path &folder)
{
    hasOtherWriter(folder);
}

std::vector<fs::path> missingFoldersTo(fs::path folder)
{
    std::vector<fs::path> folders;
    for (; folder.has_relative_path() && !isThere(folder); folder = folder.parent_path())
        folders.insert(folders.begin(), folder);
    return folders;
}

void removeEmptyFolders(const std::vector<fs::path> &outerFirst, const fs::path &within)
{
    for (const fs::path &folder : std::views::reverse(outerFirst)) {
        if (isInside(realPath(folder), within)
            && disk::entryAt(folder, disk::Links::Keep).kind == disk::Entry::Folder)
            std::ignore = disk::remove(folder); // A folder that is not empty stays.
    }
}

} // namespace furiko
