#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/paths.h"
#include "furiko/formats/bytes.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Reading whole files, and finding them. Failures throw Error, naming the file and the cause.

namespace furiko {

/// No file that Furiko reads or replaces is larger.
inline constexpr std::uintmax_t anyFileSizeLimit = 2048 * megabyte;

inline constexpr Message notRegularFile{Severity::Error, "not-a-file",
                                        FURIKO_TEXT("this is a folder or a device, not a file")};

/// Refuses a file of more than `limit` bytes without reading it.
std::string readFile(const std::filesystem::path &path, std::uintmax_t limit);

/// The same for a file that another one names, which must not be a pipe or a device.
std::string readRegularFile(const std::filesystem::path &path, std::uintmax_t limit);

/// Tells one content of a file from another. The same on every run, so that it can be stored.
struct FileStamp {
    std::uint64_t hash = 0;

    static FileStamp ofBytes(std::string_view bytes);
    /// Nothing if the file cannot be read.
    static std::optional<FileStamp> ofFile(const std::filesystem::path &path);

    bool operator==(const FileStamp &) const = default;
};

/// A file as it was when Furiko read or wrote it.
struct SourceFile {
    std::filesystem::path path; ///< Absolute.
    FileStamp stamp;
};

/// Even a link that leads nowhere.
bool isThere(const std::filesystem::path &path);
/// The same, but throws where the system cannot tell.
bool isSurelyThere(const std::filesystem::path &path);
bool isFile(const std::filesystem::path &path);
bool isFolder(const std::filesystem::path &path);

/// The files in a folder whose names end so, sorted. None if the folder cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path &folder, std::string_view ending);

/// Absolute and without "." or "..", so that two spellings of a path compare equal. Links are not followed.
std::filesystem::path absolutePath(const std::filesystem::path &path);
/// The same with links followed, as far as it exists.
std::filesystem::path realPath(const std::filesystem::path &path);

} // namespace furiko
