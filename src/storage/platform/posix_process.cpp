#include "furiko/storage/standard_streams.h"
#include "platform/folders.h"

#include <unistd.h>

#include "furiko/storage/user_settings.h"
#include <cstdlib>

namespace furiko {

namespace {

std::filesystem::path variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

} // namespace

std::vector<std::filesystem::path> systemFonts()
{
#ifdef __APPLE__
    return {"/System/Library/Fonts/Helvetica.ttc", "/System/Library/Fonts/Hiragino Sans GB.ttc",
            "/System/Library/Fonts/AppleSDGothicNeo.ttc"};
#else
    return {"/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
            "/usr/share/fonts/noto/NotoSans-Regular.ttf", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc"};
#endif
}

std::filesystem::path userSettingsFolder()
{
    if (const std::filesystem::path own = variable("FURIKO_HOME"); !own.empty())
        return own;
#ifdef __APPLE__
    return variable("HOME") / "Library/Preferences/Furiko";
#else
    const std::filesystem::path chosen = variable("XDG_CONFIG_HOME");
    return (chosen.is_absolute() ? chosen : variable("HOME") / ".config") / "Furiko";
#endif
}

std::vector<std::filesystem::path> usualSteamFolders()
{
    const std::filesystem::path home = variable("HOME");
    return {home / ".steam/steam", home / ".local/share/Steam", home / "Library/Application Support/Steam"};
}

void usePlainStandardStreams() {}

std::FILE *takeStandardOutput()
{
    std::FILE *taken = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return taken;
}

} // namespace furiko
