#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/model/take.h"

namespace furiko {

/// Reads a table with a column "time" or "dt", and a column for each parameter. Throws Error.
Motion readTakeCsv(std::string_view bytes, const std::filesystem::path &file,
                   const ParameterTable &parameters, Diagnostics &notes);

/// Writes a row for each frame, with its time and the parameters at `columns`. `poses` has all parameters of
/// each frame in turn.
std::string writeTakeCsv(std::span<const float> poses, float fps, const ParameterTable &parameters,
                         std::span<const int> columns);

} // namespace furiko
