#pragma once

#include "furiko/core/parameters.h"

#include <map>

namespace furiko {

/// For those of another model's parameters that `own` lacks, the ones that seem to stand for the same, by
/// their ids and names in English, Japanese, Chinese or Korean. Sides, axes and numbers must agree, and none
/// is used twice. An id that is only a number, such as Param12, is matched by its name even if `own` has it.
std::map<std::string, std::string> matchParameters(std::span<const Parameter> foreign,
                                                   const ParameterTable &own);

} // namespace furiko
