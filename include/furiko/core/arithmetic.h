#pragma once

#include <optional>
#include <string_view>

namespace furiko {

/// Evaluates what a user typed into a number field: numbers with a decimal point or comma, + - * / and
/// brackets. Returns nothing if the text is malformed, is over 200 bytes long, or has no finite value.
std::optional<double> evaluateArithmetic(std::string_view text);

/// Describes a relative change that can be applied to any number.
struct NumberChange {
    double factor = 1;
    double offset = 0;

    double of(double value) const { return value * factor + offset; }
};

/// Parses "*1.2", "/2", "+0.05", "+20%" or "-20%". Returns nothing otherwise: "-0.05" is a plain number.
std::optional<NumberChange> evaluateChange(std::string_view text);

} // namespace furiko
