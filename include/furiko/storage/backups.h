#pragma once

#include <filesystem>
#include <vector>

// The backups of NAME lie beside it: NAME.bak, and then NAME.2.bak and so on. None is ever replaced.

namespace furiko {

/// Returns the file's existing backups, in no order.
std::vector<std::filesystem::path> backupsOf(const std::filesystem::path &file);
/// Returns the first backup name that is free.
std::filesystem::path nextBackupOf(const std::filesystem::path &file);
/// Returns the file that a backup is of. Any other file is returned as it is.
std::filesystem::path withoutBackupEnding(const std::filesystem::path &file);

} // namespace furiko
