#include "furiko/storage/standard_streams.h"
#include "platform/folders.h"

#include <unistd.h>

#include <cstdlib>

namespace furiko {

namespace {

std::filesystem::path variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

} // namespace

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
