#pragma once

#include "furiko/core/parameters.h"

#include <map>

namespace furiko {

/// Maps each foreign parameter that `own` lacks to its likely counterpart in `own`, by ids and names in
/// English, Japanese, Chinese or Korean. Sides, axes and numbers must agree, and no counterpart is used
/// twice. An id that is only a number, such as Param12, is matched by its name even if `own` has it.
std::map<std::string, std::string> matchParameters(std::span<const Parameter> foreign,
                                                   const ParameterTable &own);

/// Extends the match of `from` with `to` to the other parameters of their lock of hair: those whose ids
/// differ only in the last number, and by the same amount on both sides.
std::map<std::string, std::string> matchesLike(const std::string &from, const std::string &to,
                                               std::span<const std::string> foreign,
                                               const ParameterTable &own);

} // namespace furiko
