#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/formats/text/json.h"

namespace furiko {

/// What changed in the physics, in the numbers and in the feel. Groups are paired by what they drive.
/// docs/command-line.md promises the shape.
Json diffJson(const Document &before, const Document &after, Progress &progress);

} // namespace furiko
