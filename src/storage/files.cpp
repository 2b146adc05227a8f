#include "furiko/storage/files.h"

#include "furiko/core/text.h"
#include "platform/platform.h"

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
    std::string bytes;
    std::error_code unknownSize; // As with a pipe.
    if (const std::uintmax_t size = fs::file_size(path, unknownSize); !unknownSize) {
        if (size > limit)
            refuseSize();
        bytes.reserve(size);
    }

    const Stream stream = openForReading(path);
    if (!stream)
        throw Error({cannotRead, {lastError().message()}, {path}});
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get())) {
        bytes.append(buffer.data(), count);
        if (bytes.size() > limit)
            refuseSize();
    }
    if (std::ferror(stream.get()))
        throw Error({cannotRead, {lastError().message()}, {path}});
    return bytes;
}

std::string readRegularFile(const fs::path &path, std::uintmax_t limit)
{
    if (std::error_code ignored; fs::is_other(path, ignored))
        throw Error({notRegularFile, {}, {path}});
    return readFile(path, limit);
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
        return ofBytes(readRegularFile(path, anyFileSizeLimit));
    } catch (const Error &) {
        return std::nullopt;
    }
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

bool isInside(const fs::path &path, const fs::path &folder)
{
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

fs::path realPath(const fs::path &path)
{
    std::error_code error;
    const fs::path real = fs::weakly_canonical(absolutePath(path), error);
    return error ? absolutePath(path) : real;
}

fs::path absolutePath(const fs::path &path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    return (error ? path : absolute).lexically_normal();
}

} // namespace furiko
