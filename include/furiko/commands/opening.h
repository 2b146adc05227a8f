#pragma once

#include "furiko/authoring/art_rig.h"
#include "furiko/core/progress.h"
#include "furiko/storage/open.h"

namespace furiko {

/// What openFile() opens; or else layered art, which is rigged. Throws Error.
Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress,
                 BlendModes modes = BlendModes::Nearest, std::optional<Keep> keep = {});

} // namespace furiko
