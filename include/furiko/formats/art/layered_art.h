#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/formats/bytes.h"
#include "furiko/rig/art.h"

namespace furiko {

inline constexpr std::uintmax_t artSizeLimit = 2048 * megabyte;

// Each reader trims the layers, adds to `notes` what it could not honour, and throws Error.

/// Reads each file as a layer, from the bottom up. `bytesOf` is called once for each file, on any thread.
Art artFromPngs(std::span<const std::filesystem::path> files,
                const std::function<std::string(int index)> &bytesOf, const std::filesystem::path &source,
                Progress &progress);
Art artFromPsd(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
               Progress &progress);
Art artFromOpenRaster(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
                      Progress &progress);
Art artFromKrita(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
                 Progress &progress);

/// `merged` is the flattened picture, which viewers show.
std::string writeOpenRaster(const Art &art, const Image &merged);

} // namespace furiko
