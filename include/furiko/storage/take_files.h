#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/model/take.h"

namespace furiko {

/// Reads a motion3.json, or else a CSV with a column "time" or "dt" and one for each parameter. The take is
/// named after the file. Throws Error, also if it would move none of `parameters`.
Take readTakeFile(const std::filesystem::path &path, const ParameterTable &parameters, Diagnostics &notes);

} // namespace furiko
