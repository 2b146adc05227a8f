#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/storage/files.h"

#include <functional>
#include <span>

namespace furiko {

// All writes go through these functions, which write all of the files or none. Users' files go through
// overwrite.h first. Failures throw Error, naming the file and the cause.

/// This is the only failure that leaves the folder changed.
inline constexpr Message notRolledBack{Severity::Error, "not-rolled-back",
                                       FURIKO_TEXT("the write failed, and the old files could not all be put "
                                                   "back yet; they will be when this folder is next opened")};

inline constexpr Message notRecovered{
    Severity::Warning, "write-unfinished",
    FURIKO_TEXT("an earlier save or export here was cut short, and cannot be cleared up")};

struct FileToWrite {
    std::filesystem::path path;
    std::string bytes;
    bool isRemoved = false;     ///< The file is to be removed, and `bytes` is empty.
    bool isCopy = false;        ///< Furiko did not make these bytes, but only passes them on.
    std::filesystem::path from; ///< If it is set, the content is that of this file, and `bytes` is empty.

    FileStamp stamp() const { return from.empty() ? FileStamp::ofBytes(bytes) : FileStamp::read(from); }
};

/// Says whether a write creates its folder if that is missing. Other folders that it needs are always made.
enum class MissingFolder { Refuse, Create };

/// A write calls this before each change to the disk, so that a test can fail or stop there.
using BeforeStep = std::function<void()>;

/// Stages each file beside its target, swaps them in, and rolls back on any failure. Links are followed, and
/// permissions are kept. If the process is killed, recoverWrites() in `folder` settles it.
void writeFiles(const std::filesystem::path &folder, std::span<const FileToWrite> files,
                MissingFolder missing = MissingFolder::Refuse, const BeforeStep &beforeStep = {});

void writeFile(const std::filesystem::path &path, std::string bytes,
               MissingFolder missing = MissingFolder::Refuse);
/// Removes a file. A missing file is not a failure.
void removeFile(const std::filesystem::path &path);

/// Finishes or undoes the interrupted writes in a folder, and reports them. A write that another process is
/// still running is left alone. Never throws.
Diagnostics recoverWrites(const std::filesystem::path &folder, const BeforeStep &beforeStep = {});

} // namespace furiko
