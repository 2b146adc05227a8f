#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <vector>

namespace furiko {

// What the standard library cannot do with files. Failures leave their cause in errno.

struct CloseStream {
    void operator()(std::FILE *stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

inline std::error_code lastError()
{
    return {errno, std::generic_category()};
}

/// Null if that fails.
Stream openForReading(const std::filesystem::path &path);
/// Null if that fails, or if the file exists.
Stream createExclusively(const std::filesystem::path &path);

/// Returns once what was written is on the disk.
bool flushToDisk(std::FILE *stream);
/// The same for the names in a folder, where the system has such a thing.
void flushFolder(const std::filesystem::path &folder);

/// False if another stream, of any process, has locked the file. The lock ends with the stream or the
/// process.
bool tryToLock(std::FILE *stream);

/// Where this user's settings for Furiko are: FURIKO_HOME, or else the system's place for them.
std::filesystem::path userSettingsFolder();

/// Where Steam is installed if nobody has chosen otherwise.
std::vector<std::filesystem::path> usualSteamFolders();

} // namespace furiko
