#include "furiko/storage/art_files.h"

#include "furiko/core/text.h"
#include "furiko/formats/art/layered_art.h"
#include "furiko/formats/image/png.h"
#include "furiko/storage/files.h"
#include "gathering/listing.h"

#include <algorithm>

namespace furiko {

namespace {

/// Returns a sort key under which 2 comes before 10.
std::string sortingName(const std::filesystem::path &path)
{
    const std::string name = lowerCase(toUtf8(path.stem()));
    std::string padded;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        padded.append(digits > 0 && digits < 12 ? 12 - digits : 0, '0')
            .append(name, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return padded;
}

Art readPngLayers(std::vector<std::filesystem::path> files, const std::filesystem::path &source,
                  Progress &progress)
{
    std::ranges::sort(files, {}, sortingName);
    return artFromPngs(
        files, [&](int i) { return readRegularFile(files[i], pngSizeLimit); }, source, progress);
}

} // namespace

bool isArtFile(const std::filesystem::path &path)
{
    if (isFolder(path))
        return !filesIn(path, ".png").empty() && modelsIn(path).empty();
    return std::ranges::any_of(std::array{".psd", ".psb", ".ora", ".kra", ".png"},
                               [&](const char *ending) { return nameEndsWith(path, ending); });
}

Art readArt(const std::filesystem::path &path, Diagnostics &notes, Progress &progress)
{
    refuseLookalikes(path);
    if (std::vector<std::filesystem::path> files = filesIn(path, ".png"); !files.empty())
        return readPngLayers(std::move(files), path, progress);
    if (nameEndsWith(path, ".png"))
        return readPngLayers({path}, path, progress);
    const std::string bytes = readFile(path, artSizeLimit);
    if (nameEndsWith(path, ".kra"))
        return artFromKrita(bytes, path, notes, progress);
    return nameEndsWith(path, ".ora") ? artFromOpenRaster(bytes, path, notes, progress)
                                      : artFromPsd(bytes, path, notes, progress);
}

} // namespace furiko
