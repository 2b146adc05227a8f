#include "furiko/formats/cubism/cubism_json.h"

#include "furiko/core/text.h"
#include "text/text_decoding.h"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

namespace furiko {

namespace {

void appendValue(std::string &out, const Json &value, std::size_t depth)
{
    if (value.is_string()) {
        out += cubismString(value.get_ref<const std::string &>());
    } else if (value.is_number_float()) {
        std::array<char, 400> digits{}; // The longest double takes 327 without an exponent.
        out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                                value.get<double>(), std::chars_format::fixed)
                                      .ptr);
    } else if (!value.is_structured() || value.empty()) {
        out += value.dump();
    } else {
        out += value.is_array() ? '[' : '{';
        for (auto it = value.begin(); it != value.end(); ++it) {
            out.append(it == value.begin() ? "\n" : ",\n").append(depth + 1, '\t');
            out += value.is_array() ? "" : cubismString(it.key()) + ": ";
            appendValue(out, *it, depth + 1);
        }
        out.append("\n").append(depth, '\t') += value.is_array() ? ']' : '}';
    }
}

} // namespace

std::string cubismText(const Json &json)
{
    std::string out;
    appendValue(out, json, 0);
    return out;
}

std::string cubismString(std::string_view text)
{
    constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    std::string out = "\"";
    for (const char c : asUtf8(text)) {
        if (const std::size_t index = escaped.find(c); index != std::string_view::npos)
            out += {'\\', letters[index]};
        else
            out += static_cast<unsigned char>(c) < 0x20 || c == 0x7F ? ' ' : c;
    }
    return out + '"';
}

void CubismJson::number(std::string_view key, float value)
{
    member(key, formatNumber(value));
}

void CubismJson::integer(std::string_view key, int value)
{
    member(key, std::to_string(value));
}

void CubismJson::flag(std::string_view key, bool value)
{
    member(key, value ? "true" : "false");
}

void CubismJson::text(std::string_view key, std::string_view value)
{
    member(key, cubismString(value));
}

void CubismJson::member(std::string_view key, std::string_view value)
{
    if (m_depth > 0)
        m_out.append(m_empty ? "\n" : ",\n").append(m_depth, '\t');
    if (!key.empty())
        m_out.append(cubismString(key)).append(": ");
    m_out += value;
    m_empty = false;
}

void CubismJson::begin(std::string_view key, char bracket)
{
    member(key, {&bracket, 1});
    ++m_depth;
    m_empty = true;
}

void CubismJson::end(char bracket)
{
    --m_depth;
    if (!m_empty)
        m_out.append("\n").append(m_depth, '\t');
    m_out += bracket;
    m_empty = false;
}

} // namespace furiko
