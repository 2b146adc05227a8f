#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Whether it is named as a PSD, a PSB, OpenRaster or a PNG, or is a folder with PNGs and no model.
bool isArtFile(const std::filesystem::path &path);

/// The PNGs of a folder are layers, from the bottom in the order of their names, with numbers counted by
/// value. It adds to `notes` what it could not honour. Throws Error.
Art readArt(const std::filesystem::path &path, Diagnostics &notes, Progress &progress);

} // namespace furiko
