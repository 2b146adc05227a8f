#include "furiko/storage/backups.h"

#include "furiko/core/file_names.h"
#include "furiko/storage/files.h"
#include "platform/disk.h"

#include <algorithm>
#include <functional>
#include <span>

namespace furiko {

namespace {

std::vector<std::filesystem::path> backupNamesFor(const std::filesystem::path &file)
{
    std::vector<std::filesystem::path> names(mostBackups, file);
    for (int i = 0; i < mostBackups; ++i)
        names[i] += i == 0 ? ".bak" : '.' + std::to_string(i + 1) + ".bak";
    return names;
}

} // namespace

std::vector<std::filesystem::path> backupsOf(const std::filesystem::path &file)
{
    std::vector<std::filesystem::path> backups = backupNamesFor(file);
    std::erase_if(backups, std::not_fn(isThere));
    return backups;
}

std::filesystem::path nextBackupOf(const std::filesystem::path &file)
{
    const std::vector<std::filesystem::path> names = backupNamesFor(file);
    if (const auto free = std::ranges::find_if_not(names, isThere); free != names.end())
        return *free;
    return std::ranges::min(std::span(names).subspan(1), {}, [](const std::filesystem::path &backup) {
        return disk::entryAt(backup).modified;
    });
}

std::filesystem::path withoutBackupEnding(const std::filesystem::path &file)
{
    if (!nameEndsWith(file, ".bak"))
        return file;
    const std::filesystem::path numbered = file.parent_path() / file.stem().stem();
    return std::ranges::count(backupNamesFor(numbered), file) > 0 ? numbered
                                                                  : file.parent_path() / file.stem();
}

} // namespace furiko
