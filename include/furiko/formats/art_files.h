#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/formats/files.h"
#include "furiko/rig/art.h"

namespace furiko {

inline constexpr std::uintmax_t artSizeLimit = 2048 * megabyte;

/// Whether it is named as a PSD, a PSB, OpenRaster or a PNG, or is a folder with PNGs and no model.
bool isArtFile(const std::filesystem::path &path);

// Each adds to `notes` what it could not honour, trims the layers, and throws Error.

/// The PNGs of a folder are layers, from the bottom in the order of their names, with numbers counted by
/// value.
Art readArt(const std::filesystem::path &path, Diagnostics &notes, Progress &progress);
Art artFromPsd(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
               Progress &progress);
Art artFromOpenRaster(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
                      Progress &progress);

/// `merged` is the flattened picture, which viewers show.
std::string writeOpenRaster(const Art &art, const Image &merged);

} // namespace furiko
