#include "furiko/core/file_names.h"
#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include "platform/disk.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <cwctype>
#include <optional>

namespace furiko::disk {

namespace fs = std::filesystem;

namespace {

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longNetworkPrefix = LR"(\\?\UNC\)";

/// Returns the form of a path that may exceed 260 characters, even where long paths are switched off.
std::wstring longForm(const fs::path &path)
{
    const fs::path whole = disk::absolute(path);
    if (whole.empty() || whole.native().starts_with(longPrefix) || whole.native().starts_with(LR"(\\.\)"))
        return whole;
    return isNetworkPath(whole) ? std::wstring(longNetworkPrefix) + whole.native().substr(2)
                                : std::wstring(longPrefix) + whole.native();
}

fs::path usualForm(const std::wstring &path)
{
    if (path.starts_with(longNetworkPrefix))
        return LR"(\\)" + path.substr(longNetworkPrefix.size());
    return path.starts_with(longPrefix) ? path.substr(longPrefix.size()) : path;
}

/// Calls a function that reports the size it needs when given no buffer. Returns "" if it fails.
std::wstring textFrom(const auto &fill)
{
    std::wstring text(fill(nullptr, 0), L'\0');
    text.resize(text.empty() ? 0 : fill(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

/// Returns the last error as a standard code where one exists, so that it is worded as on other systems.
std::error_code lastSystemError()
{
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION || code == ERROR_USER_MAPPED_FILE)
        return std::make_error_code(heldOpen);
    const std::error_condition known = std::system_category().default_error_condition(static_cast<int>(code));
    return {known.value(), known.category()};
}

struct CloseFile {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseFile>;

/// Opens a file, or returns null. The handle never blocks another program, and no child inherits it.
Handle openHandle(const fs::path &path, DWORD access, DWORD creation = OPEN_EXISTING,
                  DWORD flags = FILE_FLAG_BACKUP_SEMANTICS)
{
    HANDLE handle =
        CreateFileW(longForm(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, creation, flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// msvcrt's own fopen() has no mode "x", and no long paths.
std::error_code streamFromHandle(Handle file, const char *mode, Stream &stream)
{
    if (!file)
        return lastSystemError();
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_BINARY);
    stream.reset(descriptor < 0 ? nullptr : _fdopen(descriptor, mode));
    return stream ? std::error_code() : lastError();
}

std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(const Handle &file)
{
    BY_HANDLE_FILE_INFORMATION information{};
    return file && GetFileInformationByHandle(file.get(), &information) ? std::optional(information)
                                                                        : std::nullopt;
}

std::uint64_t joined(DWORD high, DWORD low)
{
    return std::uint64_t{high} << 32 | low;
}

/// OneDrive's files are reparse points too, but stand for no other name.
bool isLink(const Handle &file)
{
    FILE_ATTRIBUTE_TAG_INFO tag{};
    return GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag)
           && (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0
           && IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

} // namespace

Entry entryAt(const fs::path &path, Links links)
{
    const Handle file =
        openHandle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                   FILE_FLAG_BACKUP_SEMANTICS | (links == Links::Keep ? FILE_FLAG_OPEN_REPARSE_POINT : 0));
    if (!file) {
        const DWORD code = GetLastError();
        const bool isAbsent = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND
                              || code == ERROR_INVALID_NAME || code == ERROR_DELETE_PENDING;
        return {.doubt = isAbsent ? std::error_code() : lastSystemError()};
    }
    const std::optional<BY_HANDLE_FILE_INFORMATION> information = informationOf(file);
    if (!information || GetFileType(file.get()) != FILE_TYPE_DISK)
        return {Entry::Other};
    if (links == Links::Keep && isLink(file))
        return {Entry::Link};
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from1601To1970{11'644'473'600};
    const FILETIME &written = information->ftLastWriteTime;
    const std::chrono::system_clock::time_point modified(
        Ticks(static_cast<std::int64_t>(joined(written.dwHighDateTime, written.dwLowDateTime)))
        - from1601To1970);
    if ((information->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {.kind = Entry::Folder, .modified = modified};
    return {.kind = Entry::File,
            .size = joined(information->nFileSizeHigh, information->nFileSizeLow),
            .modified = modified,
            .isReadOnly = (information->dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

std::vector<fs::path> namesIn(const fs::path &folder, std::size_t most)
{
    std::vector<fs::path> names;
    WIN32_FIND_DATAW found{};
    HANDLE search =
        folder.empty() ? INVALID_HANDLE_VALUE : FindFirstFileW(longForm(folder / "*").c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    for (bool hasMore = true; hasMore && names.size() < most; hasMore = FindNextFileW(search, &found) != 0) {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..")
            names.emplace_back(name);
    }
    FindClose(search);
    return names;
}

fs::path absolute(const fs::path &path)
{
    if (path.empty() || isNetworkPath(path))
        return normalPath(path);
    // Windows is asked only where the path starts. It would drop a dot from the end of a name, or see a
    // device in one.
    const fs::path start = path.has_root_path() ? path.root_path() : ".";
    std::wstring folder = textFrom(
        [&](wchar_t *text, DWORD room) { return GetFullPathNameW(start.c_str(), room, text, nullptr); });
    if (folder.empty())
        return normalPath(path);
    folder[0] = std::towupper(folder[0]); // This is the drive letter.
    return normalPath(folder + L'\\' + path.native().substr(path.root_path().native().size()));
}

fs::path resolved(const fs::path &path)
{
    const Handle file = openHandle(path, FILE_READ_ATTRIBUTES);
    if (!file) {
        // To the standard library, the parent of a server is the root of the current drive.
        const bool isTop =
            !path.has_relative_path() || isNetworkPath(path) != isNetworkPath(path.parent_path());
        return isTop ? path : resolved(path.parent_path()) / path.filename();
    }
    const std::wstring real = textFrom([&](wchar_t *text, DWORD room) {
        return GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_NORMALIZED);
    });
    return real.empty() ? path : usualForm(real); // The drivers of some disks cannot tell.
}

bool isSameFile(const fs::path &one, const fs::path &other)
{
    // Some network drives give every file the same number, so the names are compared.
    return entryAt(one).kind != Entry::Missing
           && resolved(disk::absolute(one)) == resolved(disk::absolute(other));
}

bool allowsName(const fs::path &name)
{
    return allowedFileName(toUtf8(name)) == toUtf8(name);
}

bool ignoresCase()
{
    return true;
}

std::error_code openForReading(const fs::path &path, Stream &stream)
{
    if (entryAt(path).kind == Entry::Folder)
        return std::make_error_code(std::errc::is_a_directory);
    return streamFromHandle(openHandle(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN), "rb",
                            stream);
}

std::error_code createExclusively(const fs::path &path, Stream &stream)
{
    return streamFromHandle(openHandle(path, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL), "wb", stream);
}

bool tryToLock(std::FILE *stream)
{
    OVERLAPPED place{};
    place.OffsetHigh = 1; // Locked bytes cannot be read, so the lock is on one far beyond the end.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library keeps handles.
    HANDLE handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0
           || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool flush(std::FILE *stream)
{
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

void flushFolder(const fs::path &) {}

std::error_code makeFolder(const fs::path &path)
{
    const std::error_code error =
        CreateDirectoryW(longForm(path).c_str(), nullptr) ? std::error_code() : lastSystemError();
    return entryAt(path).kind == Entry::Folder ? std::error_code() : error;
}

std::error_code rename(const fs::path &from, const fs::path &to)
{
    if (MoveFileExW(longForm(from).c_str(), longForm(to).c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return {};
    const std::error_code error = lastSystemError();
    // Windows also denies access when the file to be replaced is open. Then the user does have the right to
    // delete it.
    const bool isHeld = error == std::errc::permission_denied && entryAt(to).kind == Entry::File
                        && (openHandle(to, DELETE) || GetLastError() == ERROR_SHARING_VIOLATION);
    return isHeld ? std::make_error_code(heldOpen) : error;
}

std::error_code remove(const fs::path &path)
{
    const auto removeEntry = entryAt(path).kind == Entry::Folder ? RemoveDirectoryW : DeleteFileW;
    return removeEntry(longForm(path).c_str()) ? std::error_code() : lastSystemError();
}

void copyPermissions(const fs::path &, const fs::path &) {}

void keepPrivate(const fs::path &) {}

} // namespace furiko::disk
