#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Returns whether the path is named as a PSD, PSB, OpenRaster or PNG, or is a folder with PNGs and no model.
bool isArtFile(const std::filesystem::path &path);

/// Reads layered art. A folder's PNGs become layers, from the bottom up in the order of their names, with
/// numbers compared by value. Adds to `notes` what it could not honour. Throws Error.
Art readArt(const std::filesystem::path &path, Diagnostics &notes, Progress &progress);

} // namespace furiko
