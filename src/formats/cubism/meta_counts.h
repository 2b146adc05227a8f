#pragma once

#include "furiko/formats/cubism/runtime_faults.h"
#include "furiko/formats/text/json.h"

namespace furiko {

/// Gives a file's Meta the true counts of what the file has.
void recount(Json &file, JsonKind kind);

} // namespace furiko
