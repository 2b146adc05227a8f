#pragma once

#include "furiko/core/progress.h"
#include "furiko/formats/open.h"

namespace furiko {

/// What openFile() opens; or else layered art, which is rigged. Throws Error.
Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress);

/// Throws the first of its notes that is an error, for a script, which would not notice it.
Opened refusingDamage(Opened opened);

} // namespace furiko
