#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/playback/take.h"

namespace furiko {

/// A table with a column "time" or "dt", and one for each parameter. Throws Error.
Motion readTakeCsv(std::string_view bytes, const std::filesystem::path &file,
                   const ParameterTable &parameters, Diagnostics &notes);

/// A row for each frame: its time, and the parameters at `columns`.
std::string writeTakeCsv(const BakedTake &baked, const ParameterTable &parameters,
                         std::span<const int> columns);

} // namespace furiko
