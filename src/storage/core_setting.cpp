#include "furiko/storage/core_setting.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/storage/files.h"
#include "furiko/storage/write.h"
#include "platform/platform.h"

namespace furiko {

namespace {

std::filesystem::path coreSettingFile()
{
    return userSettingsFolder() / "core-library.txt";
}

} // namespace

std::filesystem::path userCoreLibrary()
{
    const Result<std::string> text =
        attempt<std::string>([] { return readRegularFile(coreSettingFile(), megabyte); });
    return text ? pathFromUtf8(text->substr(0, text->find_first_of("\r\n"))) : "";
}

void setUserCoreLibrary(const std::filesystem::path &library)
{
    if (library.empty())
        removeFile(coreSettingFile());
    else
        writeFile(coreSettingFile(), toUtf8(absolutePath(library)) + '\n', MissingFolder::Create);
}

} // namespace furiko
