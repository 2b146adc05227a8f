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

// The system's calls for files. Nothing else uses those of std::filesystem, which with MinGW know neither
// long paths, network paths nor links. A file that another program holds open fails with `heldOpen`.

namespace furiko::disk {

inline constexpr std::errc heldOpen = std::errc::device_or_resource_busy;

/// Why a function of <cstdio> has just failed.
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
    std::error_code
        doubt; ///< Why one that counts as missing may be there after all, as on a drive that is away.
};

enum class Links { Follow, Keep };

Entry entryAt(const std::filesystem::path &path, Links links = Links::Follow);

/// In no order. None if the folder cannot be read.
std::vector<std::filesystem::path> namesIn(const std::filesystem::path &folder,
                                           std::size_t most = std::numeric_limits<std::size_t>::max());

/// Absolute, and without "." or "..".
std::filesystem::path absolute(const std::filesystem::path &path);
/// An absolute path with its links followed, as far as it exists.
std::filesystem::path resolved(const std::filesystem::path &path);
bool isSameFile(const std::filesystem::path &one, const std::filesystem::path &other);
/// Whether a new file or folder may have that name here.
bool allowsName(const std::filesystem::path &name);
/// Whether two names that differ only in case are one.
bool ignoresCase();

struct CloseStream {
    void operator()(std::FILE *stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

/// Others may still change or delete the file.
std::error_code openForReading(const std::filesystem::path &path, Stream &stream);
/// Fails if the file exists.
std::error_code createExclusively(const std::filesystem::path &path, Stream &stream);

/// False if another stream, of any process, has locked the file. The lock hinders no reading, and ends with
/// the stream or the process.
bool tryToLock(std::FILE *stream);

/// Returns once what was written is on the disk.
bool flush(std::FILE *stream);
/// The same for the names in a folder, where the system has such a thing.
void flushFolder(const std::filesystem::path &folder);

/// One that is there already is no failure.
std::error_code makeFolder(const std::filesystem::path &path);
/// Replaces what is at `to`.
std::error_code rename(const std::filesystem::path &from, const std::filesystem::path &to);
/// A file, or an empty folder.
std::error_code remove(const std::filesystem::path &path);

// Windows needs neither of these: there a new file has its folder's rights, and the user's folders are
// private.

void copyPermissions(const std::filesystem::path &from, const std::filesystem::path &to);
void keepPrivate(const std::filesystem::path &path);

} // namespace furiko::disk
