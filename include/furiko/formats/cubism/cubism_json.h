#pragma once

#include "furiko/formats/text/json.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace furiko {

/// Writes JSON as Cubism Editor lays it out, which is the only layout that the official parser is sure to
/// read: a tab a level, a member a line, no exponents, no \u escapes. No JSON library can be told to.
/// A member of an array has an empty key.
class CubismJson
{
public:
    void object(std::string_view key, const auto &writeMembers) { nest(key, '{', '}', writeMembers); }

    void list(std::string_view key, const auto &items, const auto &writeItem)
    {
        nest(key, '[', ']', [&] { std::ranges::for_each(items, writeItem); });
    }

    /// Writes an array with an object for each item.
    void objects(std::string_view key, const auto &items, const auto &writeMembers)
    {
        list(key, items, [&](const auto &item) { object({}, [&] { writeMembers(item); }); });
    }

    void texts(std::string_view key, const auto &items)
    {
        list(key, items, [this](std::string_view item) { text({}, item); });
    }

    void number(std::string_view key, float value);
    void integer(std::string_view key, int value);
    void flag(std::string_view key, bool value);
    void text(std::string_view key, std::string_view value);

    std::string take() { return std::move(m_out); }

private:
    void nest(std::string_view key, char open, char close, const auto &writeMembers)
    {
        begin(key, open);
        writeMembers();
        end(close);
    }

    void member(std::string_view key, std::string_view value);
    void begin(std::string_view key, char bracket);
    void end(char bracket);

    std::string m_out;
    std::size_t m_depth = 0;
    bool m_empty = true; ///< The innermost object or array has no member yet.
};

/// Quotes `text` for the official parser. Control characters that have no short escape become spaces.
std::string cubismString(std::string_view text);

/// Returns any JSON value as text in Cubism Editor's layout.
std::string cubismText(const Json &json);
/// Returns `after` as text, in which all that it shares with `before` is spelled as in `original`, the text
/// of `before`. If runtimes could not read that, the whole text is in Cubism Editor's layout.
std::string cubismTextOver(std::string_view original, const Json &before, const Json &after);

} // namespace furiko
