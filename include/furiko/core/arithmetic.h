#pragma once

#include <optional>
#include <string_view>

namespace furiko {

/// The value of what a user typed into a number field: numbers with a decimal point or comma, + - * / and
/// brackets. Nothing if it is not such a sum, is over 200 bytes long, or has no finite value.
std::optional<double> evaluateArithmetic(std::string_view text);

/// What to do to a number, whatever it is.
struct NumberChange {
    double factor = 1;
    double offset = 0;

    double of(double value) const { return value * factor + offset; }
};

/// From "*1.2", "/2", "+0.05", "+20%" or "-20%". Nothing for anything else: "-0.05" is a plain number.
std::optional<NumberChange> evaluateChange(std::string_view text);

} // namespace furiko
