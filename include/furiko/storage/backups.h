#pragma once

#include <filesystem>
#include <vector>

namespace furiko {

// The backups of NAME lie beside it: NAME.bak, which is never replaced, and then NAME.2.bak and so on.

/// So that a script which writes one file again and again does not fill the folder.
inline constexpr int mostBackups = 9;

/// Those that exist.
std::vector<std::filesystem::path> backupsOf(const std::filesystem::path &file);

/// The first name that is free, or else the oldest backup but for the first.
std::filesystem::path nextBackupOf(const std::filesystem::path &file);

/// The file that a backup is of. Any other file is its own.
std::filesystem::path withoutBackupEnding(const std::filesystem::path &file);

} // namespace furiko
