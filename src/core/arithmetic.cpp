#include "furiko/core/arithmetic.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include <fast_float/fast_float.h>

namespace furiko {

namespace {

constexpr std::size_t longestSum = 200; // Also bounds the recursion.

/// Recursive descent. A mistake gives NaN, which carries through to the result.
class Calculator
{
public:
    explicit Calculator(std::string_view text)
        : m_rest(text)
    {}

    double whole()
    {
        const double value = sum();
        return trimmed(m_rest).empty() ? value : mistake;
    }

private:
    static constexpr double mistake = std::numeric_limits<double>::quiet_NaN();

    bool take(char c)
    {
        m_rest = trimmed(m_rest);
        if (!m_rest.starts_with(c))
            return false;
        m_rest.remove_prefix(1);
        return true;
    }

    double sum()
    {
        double value = product();
        while (true) {
            if (take('+'))
                value += product();
            else if (take('-'))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        double value = factor();
        while (true) {
            if (take('*'))
                value *= factor();
            else if (take('/'))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take('-'))
            return -factor();
        if (take('+'))
            return factor();
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : mistake;
        }
        double value = mistake;
        const char *end = fast_float::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr;
        m_rest.remove_prefix(end - m_rest.data());
        return value;
    }

    std::string_view m_rest;
};

} // namespace

std::optional<double> evaluateArithmetic(std::string_view text)
{
    if (text.size() > longestSum)
        return std::nullopt;
    std::string withPoints(text);
    std::ranges::replace(withPoints, ',', '.');
    const double value = Calculator(withPoints).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<NumberChange> evaluateChange(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('*') || text.starts_with('/')) {
        const std::optional<double> factor = evaluateArithmetic("1" + std::string(text));
        return factor ? std::optional(NumberChange{*factor}) : std::nullopt;
    }
    const bool isPercent = text.ends_with('%');
    if (!text.starts_with('+') && !(text.starts_with('-') && isPercent))
        return std::nullopt;
    const std::optional<double> value = evaluateArithmetic(text.substr(0, text.size() - (isPercent ? 1 : 0)));
    return !value ? std::nullopt
                  : std::optional(isPercent ? NumberChange{1 + *value / 100} : NumberChange{1, *value});
}

} // namespace furiko
