#include "furiko/formats/files.h"

#include "furiko/core/text.h"
#include "platform.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <system_error>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message cannotRead{Severity::Error, "cannot-read", FURIKO_TEXT("cannot be read: %1")};
constexpr Message cannotWrite{Severity::Error, "cannot-write", FURIKO_TEXT("cannot be written: %1")};
constexpr Message fileTooLarge{Severity::Error, "too-large",
                               FURIKO_TEXT("the file is too large; the limit is %1 MB")};
constexpr Message readOnlyFile{Severity::Error, "read-only", FURIKO_TEXT("the file is read-only")};
constexpr Message notRegularFile{Severity::Error, "not-a-file",
                                 FURIKO_TEXT("this is a folder or a device, not a file")};

constexpr std::uintmax_t largestOwnFile = 1024 * megabyte;

struct CloseStream {
    void operator()(std::FILE *stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

[[noreturn]] void failOn(const fs::path &path, const Message &message, const std::error_code &cause)
{
    throw Error({message, {cause.message()}, {path}});
}

/// Creates `path`, which must not exist.
std::error_code writeNewFile(const fs::path &path, std::string_view bytes)
{
    Stream stream(openStream(path, "wbx"));
    if (!stream)
        return lastError();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size())
        return lastError();
    if (!flushToDisk(stream.get()) || std::fclose(stream.release()) != 0)
        return lastError();
    return {};
}

} // namespace

std::string readFile(const fs::path &path, std::uintmax_t limit)
{
    const auto refuseSize = [&] { throw Error({fileTooLarge, {std::to_string(limit / megabyte)}, {path}}); };
    std::string bytes;
    std::error_code unknownSize; // As with a pipe.
    if (const std::uintmax_t size = fs::file_size(path, unknownSize); !unknownSize) {
        if (size > limit)
            refuseSize();
        bytes.reserve(size);
    }

    const Stream stream(openStream(path, "rb"));
    if (!stream)
        failOn(path, cannotRead, lastError());
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get())) {
        bytes.append(buffer.data(), count);
        if (bytes.size() > limit)
            refuseSize();
    }
    if (std::ferror(stream.get()))
        failOn(path, cannotRead, lastError());
    return bytes;
}

std::string readRegularFile(const fs::path &path, std::uintmax_t limit)
{
    if (std::error_code ignored; fs::is_other(path, ignored))
        throw Error({notRegularFile, {}, {path}});
    return readFile(path, limit);
}

void writeFile(const fs::path &path, std::string_view bytes)
{
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    fs::path target = path;
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old))
            throw Error({notRegularFile, {}, {path}});
        if ((old.permissions() & fs::perms::owner_write) == fs::perms::none)
            throw Error({readOnlyFile, {}, {path}});
        if (fs::path real = fs::canonical(path, ignored); !real.empty())
            target = std::move(real);
    }

    const fs::path beside =
        target.parent_path() / (".furiko-" + std::to_string(std::random_device()()) + ".tmp");
    std::error_code error = writeNewFile(beside, bytes);
    if (!error && fs::exists(old))
        fs::permissions(beside, old.permissions(), ignored);
    if (!error)
        fs::rename(beside, target, error);
    if (error) {
        fs::remove(beside, ignored);
        failOn(path, cannotWrite, error);
    }
}

void keepFirstBackup(const fs::path &path)
{
    const fs::path backup = fs::path(path) += ".bak";
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && !fs::exists(backup, ignored))
        writeFile(backup, readFile(path, largestOwnFile));
}

FileStamp FileStamp::ofBytes(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a.
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return {hash};
}

std::optional<FileStamp> FileStamp::ofFile(const fs::path &path)
{
    try {
        return ofBytes(readFile(path, largestOwnFile));
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool nameEndsWith(const fs::path &path, std::string_view ending)
{
    return lowerCase(toUtf8(path.filename())).ends_with(ending);
}

std::string bareName(const fs::path &path)
{
    return toUtf8(nameEndsWith(path, "3.json") ? path.stem().stem() : path.stem());
}

std::string safeFileName(std::string text)
{
    std::ranges::replace_if(
        text,
        [](unsigned char c) {
            return c < 0x20
                   || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '_');
    return text.empty() || text.front() == '.' ? '_' + text : text;
}

std::vector<fs::path> filesIn(const fs::path &folder, std::string_view ending)
{
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        if (std::error_code ignored; nameEndsWith(it->path(), ending) && it->is_regular_file(ignored))
            files.push_back(it->path());
    }
    std::ranges::sort(files);
    return files;
}

fs::path absolutePath(const fs::path &path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    return (error ? path : absolute).lexically_normal();
}

} // namespace furiko
