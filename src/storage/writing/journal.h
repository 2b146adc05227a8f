#pragma once

#include "furiko/storage/files.h"
#include "furiko/storage/write.h"

namespace furiko {

/// What a write is about to do, kept in a hidden file for as long as it takes.
///
/// Each target has files of its own beside it: the staged new content; and its old content once that has been
/// moved aside, or else a mark that it had none. The last target is staged first, and is swapped in last by
/// one rename. So the write has happened exactly if that staged file is gone, whenever the process was
/// killed.
struct Journal {
    struct Entry {
        std::filesystem::path target;
        FileStamp stamp; ///< Of the new content.
    };

    std::filesystem::path file;
    std::vector<Entry> entries;
    std::vector<std::filesystem::path> newFolders; ///< Outer ones first.

    static std::filesystem::path unusedFileIn(const std::filesystem::path &folder);
    static std::vector<std::filesystem::path> allIn(const std::filesystem::path &folder);
    /// One that was cut off has no entries, as nothing was done before it was complete.
    static Journal read(const std::filesystem::path &file);
    std::string bytes() const;

    std::filesystem::path staged(std::size_t entry) const { return beside(entry, "new"); }
    std::filesystem::path movedAside(std::size_t entry) const { return beside(entry, "old"); }
    std::filesystem::path absenceMark(std::size_t entry) const { return beside(entry, "none"); }

private:
    std::filesystem::path beside(std::size_t entry, const char *kind) const;
};

} // namespace furiko
