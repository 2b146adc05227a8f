#include "furiko/storage/standard_streams.h"
#include "platform/folders.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include "furiko/storage/user_settings.h"
#include <array>
#include <cstdlib>

namespace furiko {

namespace {

std::filesystem::path knownFolder(const KNOWNFOLDERID &id)
{
    wchar_t *found = nullptr;
    std::filesystem::path folder =
        SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found)) ? found : L"";
    CoTaskMemFree(found);
    return folder;
}

} // namespace

std::vector<std::filesystem::path> systemFonts()
{
    const std::filesystem::path folder = knownFolder(FOLDERID_Fonts);
    return {folder / "segoeui.ttf", folder / "arial.ttf", folder / "YuGothM.ttc", folder / "msyh.ttc",
            folder / "malgun.ttf"};
}

std::filesystem::path userSettingsFolder()
{
    const wchar_t *own = _wgetenv(L"FURIKO_HOME");
    return own && *own ? own : knownFolder(FOLDERID_LocalAppData) / "Furiko";
}

std::vector<std::filesystem::path> usualSteamFolders()
{
    std::vector folders{knownFolder(FOLDERID_ProgramFilesX86) / "Steam"};
    std::array<wchar_t, MAX_PATH> chosen{};
    if (DWORD size = sizeof chosen; RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath",
                                                 RRF_RT_REG_SZ, nullptr, chosen.data(), &size)
                                    == ERROR_SUCCESS)
        folders.emplace(folders.begin(), chosen.data());
    return folders;
}

void usePlainStandardStreams()
{
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The console is the shell's, and outlives this process.
    static const UINT shellCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shellCodePage); });
}

std::FILE *takeStandardOutput()
{
    std::FILE *taken = _fdopen(_dup(_fileno(stdout)), "wb");
    _dup2(_fileno(stderr), _fileno(stdout));
    return taken;
}

} // namespace furiko
