#include "furiko/storage/files.h"

#include "furiko/core/text.h"
#include "platform/disk.h"
#include "writing/held_files.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message cannotRead{Severity::Error, "cannot-read", FURIKO_TEXT("cannot be read: %1")};

constexpr Message fileTooLarge{Severity::Error, "too-large",
                               FURIKO_TEXT("the file is too large; the limit is %1 MB")};

} // namespace

std::string readFile(const fs::path &path, std::uintmax_t limit)
{
    const auto refuseSize = [&] { throw Error({fileTooLarge, {std::to_string(limit / megabyte)}, {path}}); };
    const std::uintmax_t size = disk::entryAt(path).size; // A pipe has no size.
    if (size > limit)
        refuseSize();
    std::string bytes;
    bytes.reserve(size);
    readInPieces(path, [&](std::string_view piece) {
        if (bytes.append(piece).size() > limit)
            refuseSize();
    });
    return bytes;
}

void readInPieces(const fs::path &path, const std::function<void(std::string_view)> &take)
{
    disk::Stream stream;
    runPatiently([&] { return disk::openForReading(path, stream); }, cannotRead, path);
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get()))
        take({buffer.data(), count});
    if (std::ferror(stream.get()))
        throw Error({cannotRead, {disk::lastError().message()}, {path}});
}

std::string readRegularFile(const fs::path &path, std::uintmax_t limit)
{
    if (disk::entryAt(path).kind == disk::Entry::Other)
        throw Error({notRegularFile, {}, {path}});
    return readFile(path, limit);
}

FileStamp FileStamp::ofBytes(std::string_view bytes)
{
    return {XXH3_64bits(bytes.data(), bytes.size())};
}

FileStamp FileStamp::read(const fs::path &path)
{
    if (disk::entryAt(path).kind == disk::Entry::Other)
        throw Error({notRegularFile, {}, {path}});
    XXH3_state_t state{};
    XXH3_64bits_reset(&state);
    readInPieces(path,
                 [&](std::string_view piece) { XXH3_64bits_update(&state, piece.data(), piece.size()); });
    return {XXH3_64bits_digest(&state)};
}

std::optional<FileStamp> FileStamp::ofFile(const fs::path &path)
{
    try {
        return read(path);
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::vector<fs::path> filesIn(const fs::path &folder, std::string_view ending)
{
    std::vector<fs::path> files;
    for (const fs::path &name : disk::namesIn(folder)) {
        if (nameEndsWith(name, ending) && isFile(folder / name))
            files.push_back(folder / name);
    }
    std::ranges::sort(files);
    return files;
}

bool isThere(const fs::path &path)
{
    return disk::entryAt(path, disk::Links::Keep).kind != disk::Entry::Missing;
}

bool isSurelyThere(const fs::path &path)
{
    const disk::Entry entry = disk::entryAt(path, disk::Links::Keep);
    if (entry.doubt)
        throw Error({cannotRead, {entry.doubt.message()}, {path}});
    return entry.kind != disk::Entry::Missing;
}

bool isFile(const fs::path &path)
{
    return disk::entryAt(path).kind == disk::Entry::File;
}

bool isFolder(const fs::path &path)
{
    return disk::entryAt(path).kind == disk::Entry::Folder;
}

fs::path realPath(const fs::path &path)
{
    return disk::resolved(disk::absolute(path));
}

fs::path absolutePath(const fs::path &path)
{
    return disk::absolute(path);
}

} // namespace furiko
