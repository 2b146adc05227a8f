#pragma once

#include "furiko/core/diagnostic.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Whole files in and out. Failures throw Error, naming the file and the cause.

namespace furiko {

inline constexpr std::uintmax_t megabyte = 1024 * 1024;

/// A file in a folder or an archive, by its path there with forward slashes.
struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// Refuses a file of more than `limit` bytes without reading it.
std::string readFile(const std::filesystem::path &path, std::uintmax_t limit);

/// The same for a file that another one names, which must not be a pipe or a device.
std::string readRegularFile(const std::filesystem::path &path, std::uintmax_t limit);

/// Writes beside the file, flushes, and renames: the file is either as it was or complete. A symbolic link is
/// followed, and permissions are kept.
void writeFile(const std::filesystem::path &path, std::string_view bytes);

/// Copies a file to NAME.bak, unless it does not exist or has a backup already.
void keepFirstBackup(const std::filesystem::path &path);

/// Tells one content of a file from another. The same on every run, so that it can be stored.
struct FileStamp {
    std::uint64_t hash = 0;

    static FileStamp ofBytes(std::string_view bytes);
    /// Nothing if the file cannot be read.
    static std::optional<FileStamp> ofFile(const std::filesystem::path &path);

    bool operator==(const FileStamp &) const = default;
};

/// Whether a file's name ends in `ending`, which is in lower case, whatever the name's case.
bool nameEndsWith(const std::filesystem::path &path, std::string_view ending);

/// A file's name without its folder and its endings: "wave" for "motions/wave.motion3.json".
std::string bareName(const std::filesystem::path &path);

/// `text` with whatever some system forbids in a file's name replaced.
std::string safeFileName(std::string text);

/// The files in a folder whose names end so, sorted. None if the folder cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path &folder, std::string_view ending);

/// Absolute and without "." or "..", so that two spellings of a path compare equal. Links are not followed.
std::filesystem::path absolutePath(const std::filesystem::path &path);

} // namespace furiko
