#pragma once

#include "furiko/formats/text/json.h"
#include <nlohmann/json.hpp>

namespace furiko {

/// A message quotes no more of a wrong argument than this many bytes.
inline constexpr std::size_t longestQuote = 60;

/// Throws an Error that says what would be right, unless the value fits the schema. Only the part of JSON
/// Schema that field lists use is understood.
void checkSchema(const nlohmann::json &value, const Json &schema, const std::string &path = {});

} // namespace furiko
