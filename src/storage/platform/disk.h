#pragma once

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <limits>
#include <memory>
#include <system_error>
#include <vector>

// These functions wrap the system's file calls. Nothing else uses those of std::filesystem, which with MinGW
// know no long paths, network paths or links. A file that another program holds open fails with `heldOpen`.

namespace furiko::disk {

inline constexpr std::errc heldOpen = std::errc::device_or_resource_busy;

/// Returns why a function of <cstdio> has just failed.
inline std::error_code lastError()
{
    return {errno, std::generic_category()};
}

struct Entry {
    enum Kind { Missing, File, Folder, Link, Other };

    Kind kind = Missing;
    std::uintmax_t size = 0;
    std::chrono::system_clock::time_point modified;
    bool isReadOnly = false;
    std::error_code doubt; ///< This says why a missing entry may exist after all, as on an unplugged drive.
};

enum class Links { Follow, Keep };

Entry entryAt(const std::filesystem::path &path, Links links = Links::Follow);

/// Returns the names in a folder, in no order. Returns none if the folder cannot be read.
std::vector<std::filesystem::path> namesIn(const std::filesystem::path &folder,
                                           std::size_t most = std::numeric_limits<std::size_t>::max());

/// Returns the path made absolute, without "." or "..".
std::filesystem::path absolute(const std::filesystem::path &path);
/// Returns an absolute path with its links followed, as far as it exists.
std::filesystem::path resolved(const std::filesystem::path &path);
bool isSameFile(const std::filesystem::path &one, const std::filesystem::path &other);
/// Returns whether this system allows a new file or folder to have that name.
bool allowsName(const std::filesystem::path &name);
/// Returns whether this system treats names that differ only in case as one.
bool ignoresCase();

struct CloseStream {
    void operator()(std::FILE *stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

/// Opens a file in a way that lets other programs still change or delete it.
std::error_code openForReading(const std::filesystem::path &path, Stream &stream);
/// Creates a file, and fails if it exists.
std::error_code createExclusively(const std::filesystem::path &path, Stream &stream);

/// Locks the file, or returns false if another stream of any process has locked it. The lock does not block
/// reading, and ends with the stream or the process.
bool tryToLock(std::FILE *stream);

/// Returns once what was written is on the disk.
bool flush(std::FILE *stream);
/// Returns once the names in a folder are on the disk, where the system supports that.
void flushFolder(const std::filesystem::path &folder);

/// Creates a folder. An existing folder is not a failure.
std::error_code makeFolder(const std::filesystem::path &path);
/// Renames a file, replacing whatever is at `to`.
std::error_code rename(const std::filesystem::path &from, const std::filesystem::path &to);
/// Removes a file or an empty folder.
std::error_code remove(const std::filesystem::path &path);

// Windows needs neither function: a new file has its folder's rights, and the user's folders are private.

void copyPermissions(const std::filesystem::path &from, const std::filesystem::path &to);
void keepPrivate(const std::filesystem::path &path);

} // namespace furiko::disk
