#include "platform/platform.h"

#include <fcntl.h>
#include <sys/file.h>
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

Stream openForReading(const std::filesystem::path &path)
{
    return Stream(std::fopen(path.c_str(), "rb"));
}

Stream createExclusively(const std::filesystem::path &path)
{
    return Stream(std::fopen(path.c_str(), "wbx"));
}

bool flushToDisk(std::FILE *stream)
{
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

void flushFolder(const std::filesystem::path &folder)
{
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool tryToLock(std::FILE *stream)
{
    // Some network drives have no locks. There nobody can be seen to hold one.
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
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

} // namespace furiko
