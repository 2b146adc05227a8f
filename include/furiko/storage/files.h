#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/paths.h"
#include "furiko/formats/bytes.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// These functions find files and read them whole. Failures throw Error, naming the file and the cause.

namespace furiko {

/// No file that Furiko reads whole is larger.
inline constexpr std::uintmax_t anyFileSizeLimit = 2048 * megabyte;

inline constexpr Message notRegularFile{Severity::Error, "not-a-file",
                                        FURIKO_TEXT("this is a folder or a device, not a file")};

/// Reads a whole file. Refuses a file of more than `limit` bytes without reading it.
std::string readFile(const std::filesystem::path &path, std::uintmax_t limit);

/// Hands a file to `take` a piece at a time.
void readInPieces(const std::filesystem::path &path, const std::function<void(std::string_view)> &take);

/// Reads a file like readFile(), but refuses a pipe or a device. Use it for files that another file names.
std::string readRegularFile(const std::filesystem::path &path, std::uintmax_t limit);

/// Identifies the content of a file. The stamp is equal on every run, so that it can be stored.
struct FileStamp {
    std::uint64_t hash = 0;

    static FileStamp ofBytes(std::string_view bytes);
    /// Reads a file of any size, a piece at a time.
    static FileStamp read(const std::filesystem::path &path);
    /// Returns nothing if the file cannot be read.
    static std::optional<FileStamp> ofFile(const std::filesystem::path &path);

    bool operator==(const FileStamp &) const = default;
};

/// Records a file as it was when Furiko read or wrote it.
struct SourceFile {
    std::filesystem::path path; ///< The path is absolute.
    FileStamp stamp;
};

/// Returns whether anything exists at the path, even a broken link.
bool isThere(const std::filesystem::path &path);
/// Returns whether anything exists at the path, and throws if the system cannot tell.
bool isSurelyThere(const std::filesystem::path &path);
bool isFile(const std::filesystem::path &path);
bool isFolder(const std::filesystem::path &path);

/// Returns a folder's files with that ending, sorted. Returns none if the folder cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path &folder, std::string_view ending);

/// Makes a path absolute and removes "." and "..", so that spellings compare equal. Links are not followed.
std::filesystem::path absolutePath(const std::filesystem::path &path);
/// Returns the absolute path with its links followed, as far as the path exists.
std::filesystem::path realPath(const std::filesystem::path &path);

} // namespace furiko
