#include "platform/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace furiko::disk {

namespace fs = std::filesystem;

namespace {

Entry::Kind kindOf(fs::file_status status)
{
    switch (status.type()) {
    case fs::file_type::regular:
        return Entry::File;
    case fs::file_type::directory:
        return Entry::Folder;
    case fs::file_type::symlink:
        return Entry::Link;
    default:
        return fs::exists(status) ? Entry::Other : Entry::Missing;
    }
}

std::error_code openAs(const char *mode, const fs::path &path, Stream &stream)
{
    stream.reset(std::fopen(path.c_str(), mode));
    return stream ? std::error_code() : lastError();
}

} // namespace

Entry entryAt(const fs::path &path, Links links)
{
    std::error_code error, ignored;
    const fs::file_status status =
        links == Links::Follow ? fs::status(path, error) : fs::symlink_status(path, error);
    Entry entry{.kind = kindOf(status), .doubt = fs::status_known(status) ? std::error_code() : error};
    if (entry.kind == Entry::File || entry.kind == Entry::Folder) {
        if (const fs::file_time_type time = fs::last_write_time(path, error); !error)
            entry.modified = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
                std::chrono::file_clock::to_sys(time));
    }
    if (entry.kind == Entry::File) {
        entry.size = fs::file_size(path, ignored);
        entry.isReadOnly = (status.permissions() & fs::perms::owner_write) == fs::perms::none;
    }
    return entry;
}

std::vector<fs::path> namesIn(const fs::path &folder, std::size_t most)
{
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end && names.size() < most;
         it.increment(error))
        names.push_back(it->path().filename());
    return names;
}

fs::path absolute(const fs::path &path)
{
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    return (error ? path : whole).lexically_normal();
}

fs::path resolved(const fs::path &path)
{
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    return error ? path : real;
}

bool isSameFile(const fs::path &one, const fs::path &other)
{
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

bool allowsName(const fs::path &)
{
    return true;
}

bool ignoresCase()
{
    return false;
}

std::error_code openForReading(const fs::path &path, Stream &stream)
{
    return openAs("rb", path, stream);
}

std::error_code createExclusively(const fs::path &path, Stream &stream)
{
    return openAs("wbx", path, stream);
}

bool tryToLock(std::FILE *stream)
{
    // Some network drives have no locks. There nobody can be seen to hold one.
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool flush(std::FILE *stream)
{
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

void flushFolder(const fs::path &folder)
{
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

std::error_code makeFolder(const fs::path &path)
{
    std::error_code error;
    fs::create_directory(path, error);
    return error;
}

std::error_code rename(const fs::path &from, const fs::path &to)
{
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

std::error_code remove(const fs::path &path)
{
    std::error_code error;
    fs::remove(path, error);
    return error;
}

void copyPermissions(const fs::path &from, const fs::path &to)
{
    std::error_code ignored;
    if (const fs::file_status old = fs::status(from, ignored); fs::exists(old))
        fs::permissions(to, old.permissions(), ignored);
}

void keepPrivate(const fs::path &path)
{
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

} // namespace furiko::disk
