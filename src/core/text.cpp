#include "furiko/core/text.h"

#include "furiko/core/paths.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include <fast_float/fast_float.h>

namespace furiko {

namespace {

template <typename Number, typename... Precision>
std::string plainDecimals(Number value, Precision... precision)
{
    std::array<char, 400> buffer{}; // A double has up to 309 digits before the point.
    char *end = buffer.data() + buffer.size();
    return {buffer.data(),
            std::to_chars(buffer.data(), end, value, std::chars_format::fixed, precision...).ptr};
}

} // namespace

std::string formatNumber(float value)
{
    return plainDecimals(value);
}

std::string formatFixed(double value, int decimals)
{
    return plainDecimals(value, decimals);
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<float> narrowed(double value)
{
    if (std::abs(value) <= std::numeric_limits<float>::max())
        return static_cast<float>(value);
    return std::nullopt;
}

double widened(float value)
{
    return parseNumber(formatNumber(value)).value_or(value);
}

float rounded(double value, int decimals)
{
    constexpr double largest = std::numeric_limits<float>::max();
    const double unit = std::pow(10.0, decimals);
    // Adding zero turns -0 into 0.
    return static_cast<float>(std::fmin(std::fmax(std::round(value * unit) / unit, -largest), largest))
           + 0.0f;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char &c : result) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string shownPath(const std::filesystem::path &path, char separator)
{
    std::string text = toUtf8(path);
    std::ranges::replace(text, '/', separator);
    return text;
}

std::string toUtf8(const std::filesystem::path &path)
{
    const std::u8string generic = path.generic_u8string();
    const std::string text(generic.begin(), generic.end());
    return isNetworkPath(path) && !text.starts_with("//") ? '/' + text : text;
}

std::filesystem::path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

} // namespace furiko
