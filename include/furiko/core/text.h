#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Text is UTF-8 throughout, and nothing here depends on the locale.

namespace furiko {

/// The shortest plain decimals that restore `value`: no exponent, no ".0".
std::string formatNumber(float value);

/// `value` with exactly that many decimals.
std::string formatFixed(double value, int decimals);

/// Reads a whole, finite number with a decimal point. Spaces around it and a leading + are allowed.
std::optional<double> parseNumber(std::string_view text);

/// `value` as a float, unless it is beyond float's range.
std::optional<float> narrowed(double value);

/// The double that prints as `value` does: 0.1f gives 0.1, not 0.10000000149.
double widened(float value);

/// Rounds away the digits that nobody asked for, so that computed values export tidily.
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

/// Lowers A to Z and nothing else.
std::string lowerCase(std::string_view text);

/// With forward slashes.
std::string toUtf8(const std::filesystem::path &path);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace furiko
