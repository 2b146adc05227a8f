#include "furiko/storage/backups.h"

#include "furiko/core/file_names.h"
#include "furiko/core/text.h"
#include "furiko/storage/files.h"

namespace furiko {

std::vector<std::filesystem::path> backupsOf(const std::filesystem::path &file)
{
    std::vector<std::filesystem::path> backups = filesIn(absolutePath(file).parent_path(), ".bak");
    std::erase_if(backups, [&](const auto &backup) {
        return withoutBackupEnding(backup).filename() != file.filename();
    });
    return backups;
}

std::filesystem::path nextBackupOf(const std::filesystem::path &file)
{
    std::filesystem::path backup = std::filesystem::path(file) += ".bak";
    for (int number = 2; isThere(backup); ++number)
        backup = std::filesystem::path(file) += '.' + std::to_string(number) + ".bak";
    return backup;
}

std::filesystem::path withoutBackupEnding(const std::filesystem::path &file)
{
    if (!nameEndsWith(file, ".bak"))
        return file;
    const std::string number = toUtf8(file.stem().extension());
    const bool isNumbered =
        number.size() > 1 && number.find_first_not_of("0123456789", 1) == std::string::npos;
    return file.parent_path() / (isNumbered ? file.stem().stem() : file.stem());
}

} // namespace furiko
