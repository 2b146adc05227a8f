#include "furiko/storage/user_settings.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/storage/files.h"
#include "furiko/storage/write.h"
#include "platform/disk.h"
#include "platform/folders.h"

namespace furiko {
namespace {

constexpr const char *coreSetting = "core-library.txt";
constexpr const char *vtsFolderSetting = "vts-folder.txt";
constexpr const char *privateFolder = "private";
constexpr const char *vtsTokenSetting = "private/vts-token.txt";

std::string readSetting(const char *name)
{
    const Result<std::string> text =
        attempt<std::string>([&] { return readRegularFile(userSettingsFolder() / name, megabyte); });
    return text ? text->substr(0, text->find_first_of("\r\n")) : "";
}

void writeSetting(const char *name, const std::string &line)
{
    if (line.empty())
        removeFile(userSettingsFolder() / name);
    else
        writeFile(userSettingsFolder() / name, line + '\n', MissingFolder::Create);
}

void writePathSetting(const char *name, const std::filesystem::path &path)
{
    writeSetting(name, path.empty() ? "" : toUtf8(absolutePath(path)));
}

} // namespace

std::filesystem::path userCoreLibrary()
{
    return pathFromUtf8(readSetting(coreSetting));
}

void setUserCoreLibrary(const std::filesystem::path &library)
{
    writePathSetting(coreSetting, library);
}

std::filesystem::path userVtsFolder()
{
    return pathFromUtf8(readSetting(vtsFolderSetting));
}

void setUserVtsFolder(const std::filesystem::path &folder)
{
    writePathSetting(vtsFolderSetting, folder);
}

std::string userVtsToken()
{
    return readSetting(vtsTokenSetting);
}

void setUserVtsToken(const std::string &token)
{
    // The folder is closed to others before the token is in it.
    if (!isThere(userSettingsFolder() / vtsTokenSetting))
        writeFile(userSettingsFolder() / vtsTokenSetting, {}, MissingFolder::Create);
    disk::keepPrivate(userSettingsFolder() / privateFolder);
    disk::keepPrivate(userSettingsFolder() / vtsTokenSetting);
    writeSetting(vtsTokenSetting, token);
}

} // namespace furiko
