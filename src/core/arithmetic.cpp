#include "furiko/core/arithmetic.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include <fast_float/fast_float.h>

namespace furiko {

namespace {

constexpr std::size_t longestExpression = 200; // The limit also bounds the recursion.

/// Evaluates by recursive descent. A syntax error gives NaN, which carries through to the result.
class Calculator
{
public:
    explicit Calculator(std::string_view text)
        : m_rest(text)
    {}

    double evaluate()
    {
        const double value = parseSum();
        return trimmed(m_rest).empty() ? value : syntaxError;
    }

private:
    static constexpr double syntaxError = std::numeric_limits<double>::quiet_NaN();

    bool accept(char c)
    {
        m_rest = trimmed(m_rest);
        if (!m_rest.starts_with(c))
            return false;
        m_rest.remove_prefix(1);
        return true;
    }

    double parseSum()
    {
        double value = parseProduct();
        while (true) {
            if (accept('+'))
                value += parseProduct();
            else if (accept('-'))
                value -= parseProduct();
            else
                return value;
        }
    }

    double parseProduct()
    {
        double value = parseFactor();
        while (true) {
            if (accept('*'))
                value *= parseFactor();
            else if (accept('/'))
                value /= parseFactor();
            else
                return value;
        }
    }

    double parseFactor()
    {
        if (accept('-'))
            return -parseFactor();
        if (accept('+'))
            return parseFactor();
        if (accept('(')) {
            const double value = parseSum();
            return accept(')') ? value : syntaxError;
        }
        double value = syntaxError;
        const char *end = fast_float::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr;
        m_rest.remove_prefix(end - m_rest.data());
        return value;
    }

    std::string_view m_rest;
};

} // namespace

std::optional<double> evaluateArithmetic(std::string_view text)
{
    if (text.size() > longestExpression)
        return std::nullopt;
    std::string withPoints(text);
    std::ranges::replace(withPoints, ',', '.');
    const double value = Calculator(withPoints).evaluate();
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
