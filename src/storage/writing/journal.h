#pragma once

#include "furiko/storage/files.h"
#include "furiko/storage/write.h"

namespace furiko {

/// Records what a write is about to do, in a hidden file that exists until the write ends.
///
/// Each target has helper files beside it: the staged new content, and either its old content once that is
/// moved aside or a mark that it had none. The last target is staged first, and is swapped in last by one
/// rename. So wherever the process was killed, the write has happened exactly if that staged file is gone.
struct Journal {
    struct Entry {
        std::filesystem::path target;
        FileStamp stamp; ///< This is the stamp of the new content.
    };

    std::filesystem::path file;
    std::vector<Entry> entries;
    std::vector<std::filesystem::path> newFolders; ///< Outer folders come first.

    static std::filesystem::path unusedFileIn(const std::filesystem::path &folder);
    static std::vector<std::filesystem::path> allIn(const std::filesystem::path &folder);
    /// Reads a journal. A truncated one has no entries, since nothing is done before it is complete.
    static Journal read(const std::filesystem::path &file);
    std::string bytes() const;

    std::filesystem::path staged(std::size_t entry) const { return beside(entry, "new"); }
    std::filesystem::path movedAside(std::size_t entry) const { return beside(entry, "old"); }
    std::filesystem::path absenceMark(std::size_t entry) const { return beside(entry, "none"); }

private:
    std::filesystem::path beside(std::size_t entry, const char *kind) const;
};

} // namespace furiko
