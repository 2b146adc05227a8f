#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Text is UTF-8 throughout, and nothing here depends on the locale.

namespace furiko {

/// Formats `value` with the fewest decimals that restore it, without an exponent or a trailing ".0".
std::string formatNumber(float value);

/// Formats `value` with exactly `decimals` decimal places.
std::string formatFixed(double value, int decimals);

/// Parses all of `text` as a finite number with a decimal point. Outer spaces and a leading + are allowed.
std::optional<double> parseNumber(std::string_view text);

/// Returns `value` as a float, or nothing if it is beyond float's range.
std::optional<float> narrowed(double value);

/// Returns the double that prints as `value` does: 0.1f gives 0.1, not 0.10000000149.
double widened(float value);

/// Rounds to `decimals` decimal places, so that computed values export tidily.
float rounded(double value, int decimals);

/// Joins names with commas. An ellipsis stands for any beyond the first `most`.
std::string commaList(const auto &names, std::size_t most = std::string::npos)
{
    std::string list;
    for (const auto &name : names) {
        if (most-- == 0)
            return list + ", …";
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

std::string_view trimmed(std::string_view text);

/// Converts A to Z to lower case, and leaves all other characters alone.
std::string lowerCase(std::string_view text);

/// Returns the path as UTF-8, with forward slashes.
std::string toUtf8(const std::filesystem::path &path);
/// Returns the path as users of this system write it, which on Windows is with backslashes.
std::string shownPath(const std::filesystem::path &path,
                      char separator = std::filesystem::path::preferred_separator);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace furiko
