#pragma once

#include <optional>
#include <string_view>

namespace furiko {

/// The value of what a user typed into a number field: numbers with a decimal point or comma, + - * / and
/// brackets. Nothing if it is not such a sum, is over 200 bytes long, or has no finite value.
std::optional<double> evaluateArithmetic(std::string_view text);

} // namespace furiko
