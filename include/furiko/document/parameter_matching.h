#pragma once

#include "furiko/core/parameters.h"

#include <map>

namespace furiko {

/// For those of another model's parameters that `own` lacks, the ones that seem to stand for the same, by
/// their ids and names in English, Japanese, Chinese or Korean. Sides, axes and numbers must agree, and none
/// is used twice. An id that is only a number, such as Param12, is matched by its name even if `own` has it.
std::map<std::string, std::string> matchParameters(std::span<const Parameter> foreign,
                                                   const ParameterTable &own);

/// Given that `from` stands for `to`, the same for the others of their lock: those whose ids differ only in
/// the last number, and by as much.
std::map<std::string, std::string> matchesLike(const std::string &from, const std::string &to,
                                               std::span<const std::string> foreign,
                                               const ParameterTable &own);

/// Whether a label has all the words of a search, in any of those languages. A ponytail and the like count as
/// hair.
bool mentions(const std::string &label, const std::string &search);

} // namespace furiko
