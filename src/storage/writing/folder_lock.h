#pragma once

#include "furiko/core/progress.h"
#include "furiko/storage/write.h"
#include "platform/disk.h"

namespace furiko {

/// Keeps other saves and exports out of a folder for as long as it lives, whichever process they are in. It
/// is a hidden file there that is held locked, so a process that is killed holds nothing.
class FolderLock
{
public:
    /// Waits for the folder to be free. Throws Cancelled, or Error if that takes minutes. Where no file can
    /// be made it holds nothing, and the write that follows says why.
    FolderLock(const std::filesystem::path &folder, MissingFolder missing, const Progress &progress);
    ~FolderLock();
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;

private:
    void release();

    std::vector<std::filesystem::path> m_madeFolders;
    std::filesystem::path m_file;
    disk::Stream m_stream;
};

/// Waits until no write is under way in the folder, so that its files belong together. Throws as FolderLock.
void waitForWriters(const std::filesystem::path &folder, const Progress &progress);

void removeStaleLocks(const std::filesystem::path &folder);

/// Returns the folders on the way to `folder` that do not exist, with the outer ones first.
std::vector<std::filesystem::path> missingFoldersTo(std::filesystem::path folder);
/// Removes those of the folders that are empty and inside `within`.
void removeEmptyFolders(const std::vector<std::filesystem::path> &outerFirst,
                        const std::filesystem::path &within);

} // namespace furiko
