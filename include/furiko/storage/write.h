#pragma once

#include "furiko/core/diagnostic.h"

#include <functional>
#include <span>

namespace furiko {

// The one way to write: all of the files, or none. Users' files go through overwrite.h, which comes here.
// Failures throw Error, naming the file and the cause.

/// The one failure after which the folder is not as it was.
inline constexpr Message notRolledBack{Severity::Error, "not-rolled-back",
                                       FURIKO_TEXT("the write failed, and the old files could not all be put "
                                                   "back yet; they will be when this folder is next opened")};

inline constexpr Message notRecovered{
    Severity::Warning, "write-unfinished",
    FURIKO_TEXT("an earlier save or export here was cut short, and cannot be cleared up")};

struct FileToWrite {
    std::filesystem::path path;
    std::string bytes;
    bool isRemoved = false; ///< The file is to go, and `bytes` is empty.
    bool isCopy = false;    ///< Furiko did not make these bytes, but only passes them on.
};

/// Whether the folder of a write is made if it is missing. Other folders that its files need always are.
enum class MissingFolder { Refuse, Create };

/// Called before each change of the disk, so that a test can fail or stop there.
using BeforeStep = std::function<void()>;

/// Stages each file beside its target, swaps them in, and rolls back on any failure. Links are followed, and
/// permissions are kept. If the process is killed, recoverWrites() in `folder` settles it.
void writeFiles(const std::filesystem::path &folder, std::span<const FileToWrite> files,
                MissingFolder missing = MissingFolder::Refuse, const BeforeStep &beforeStep = {});

void writeFile(const std::filesystem::path &path, std::string bytes,
               MissingFolder missing = MissingFolder::Refuse);
/// One that is not there is no failure.
void removeFile(const std::filesystem::path &path);

/// Finishes or undoes the writes that were cut short in a folder, and says so. One that another process is
/// still at is left alone. It does not throw.
Diagnostics recoverWrites(const std::filesystem::path &folder, const BeforeStep &beforeStep = {});

} // namespace furiko
