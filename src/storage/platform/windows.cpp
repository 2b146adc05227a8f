#include "platform/platform.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cstdlib>

namespace furiko {

namespace {

std::filesystem::path variable(const wchar_t *name)
{
    const wchar_t *value = _wgetenv(name);
    return value ? value : L"";
}

} // namespace

Stream openForReading(const std::filesystem::path &path)
{
    return Stream(_wfopen(path.c_str(), L"rb"));
}

Stream createExclusively(const std::filesystem::path &path)
{
    // msvcrt's fopen() has no mode "x".
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return Stream(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}

bool flushToDisk(std::FILE *stream)
{
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

void flushFolder(const std::filesystem::path &) {}

bool tryToLock(std::FILE *stream)
{
    OVERLAPPED start{};
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start)
           || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::filesystem::path userSettingsFolder()
{
    const std::filesystem::path own = variable(L"FURIKO_HOME");
    return own.empty() ? variable(L"LOCALAPPDATA") / "Furiko" : own;
}

std::vector<std::filesystem::path> usualSteamFolders()
{
    return {variable(L"ProgramFiles(x86)") / "Steam", variable(L"ProgramFiles") / "Steam"};
}

} // namespace furiko
