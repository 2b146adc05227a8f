#include "furiko/storage/project_file.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/storage/files.h"
#include "platform/disk.h"

namespace furiko {

namespace {

constexpr char maskMark = '~';
constexpr std::size_t maskDigits = 9;

/// Returns a stand-in for a folder's name. It is enough to find the folder among its neighbours, and so short
/// that countless names share it.
std::string maskFor(const std::string &name)
{
    const std::string digits = std::to_string(FileStamp::ofBytes(foldedName(name)).hash);
    return maskMark + digits.substr(digits.size() - std::min(digits.size(), maskDigits));
}

bool isMask(const std::string &name)
{
    return name.size() == maskDigits + 1 && name[0] == maskMark
           && name.find_first_not_of("0123456789", 1) == std::string::npos;
}

/// Calls `convert(name, way)` for each folder of a path below its drive or share, with the converted way to
/// it.
std::filesystem::path withFoldersConverted(const std::filesystem::path &path, const auto &convert)
{
    const std::string text = toUtf8(path);
    int fixed = isNetworkPath(path)     ? 4
                : startsWithDrive(text) ? 1
                                        : 0; // "//server/share/" has four slashes.
    std::string way;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = text.find('/', start)) != std::string::npos; start = end + 1) {
        const std::string name = text.substr(start, end - start);
        way += (fixed-- > 0 || name.empty() || name == ".." ? name : convert(name, way)) + '/';
    }
    return pathFromUtf8(way + text.substr(start));
}

std::filesystem::path masked(const std::filesystem::path &path)
{
    return withFoldersConverted(path, [](const std::string &name, const std::string &) {
        return isMask(name) ? name : maskFor(name);
    });
}

/// A folder that is not found keeps its mask, so the project still finds it when it is back.
std::filesystem::path unmasked(const std::filesystem::path &path)
{
    return normalPath(withFoldersConverted(path, [](const std::string &name, const std::string &way) {
        for (const std::filesystem::path &present :
             isMask(name) ? disk::namesIn(pathFromUtf8(way)) : std::vector<std::filesystem::path>()) {
            if (maskFor(toUtf8(present)) == name)
                return toUtf8(present);
        }
        return name;
    }));
}

Document withPaths(Document document, const auto &convert)
{
    const auto convertIfAny = [&](std::filesystem::path &path) {
        path = path.empty() ? path : convert(path);
    };
    if (document.model) {
        convertIfAny(document.model->manifest);
        convertIfAny(document.model->bareMoc3);
        convertIfAny(document.model->master);
        convertIfAny(document.model->masterExport);
    }
    if (!document.generators->art.empty())
        change(document.generators, [&](Generators &generators) { convertIfAny(generators.art); });
    return document;
}

} // namespace

Document projectAt(const std::filesystem::path &file, std::string_view bytes, Pixels pixels)
{
    return withPaths(readProject(bytes, file, pixels), [&](const std::filesystem::path &path) {
        return unmasked(normalPath(pathFrom(absolutePath(file).parent_path(), path)));
    });
}

std::string projectBytesFor(const std::filesystem::path &file, const Document &document)
{
    const auto stored = [&](const std::filesystem::path &path) {
        const std::filesystem::path way = relativePath(path, absolutePath(file).parent_path());
        return document.model && document.model->isOwned ? masked(way) : way;
    };
    return writeProject(withPaths(document, stored), file);
}

} // namespace furiko
