// Writes edited JSON into the text that it came from. No JSON library keeps a file's spelling.

#include "cubism/json_tokens.h"
#include "furiko/formats/cubism/cubism_json.h"

#include <nlohmann/json.hpp>

namespace furiko {

std::vector<Token> tokensOf(std::string_view json)
{
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<Token> tokens;
    int depth = 0;
    for (std::size_t at = json.find_first_not_of(spaces); at < json.size();
         at = json.find_first_not_of(spaces, at)) {
        const std::string_view rest = json.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            at = rest[1] == '/' ? json.find_first_of("\r\n", at)
                                : std::min(json.find("*/", at + 2), json.size()) + 2;
            continue;
        }
        std::size_t length = std::max<std::size_t>(1, rest.find_first_of(" \t\r\n{}[]:,\"/"));
        if (rest.front() == '"') {
            while (length < rest.size() && rest[length] != '"')
                length += rest[length] == '\\' ? 2 : 1;
            ++length;
        }
        depth -= rest.front() == '}' || rest.front() == ']' ? 1 : 0;
        tokens.push_back({at, rest.substr(0, length), depth});
        depth += rest.front() == '{' || rest.front() == '[' ? 1 : 0;
        at += tokens.back().text.size();
    }
    return tokens;
}

namespace {

class Splicer
{
public:
    explicit Splicer(std::string_view text)
        : m_text(text)
        , m_tokens(tokensOf(text))
    {
        const std::string_view space = spaceBefore(1);
        const std::size_t lineEnd = space.rfind('\n');
        m_lineEnd = space.find('\r') == std::string_view::npos ? "\n" : "\r\n";
        m_indent = lineEnd == std::string_view::npos ? "\t" : space.substr(lineEnd + 1);
    }

    std::string spliced(const Json &before, const Json &after)
    {
        m_out = m_text.substr(0, m_tokens.front().start);
        append({0, 0, m_tokens.size() - 1}, before, after);
        return m_out.append(m_text.substr(endOf(m_tokens.size() - 1)));
    }

private:
    /// Holds the tokens of a member or an element: its first, the first of its value, and its last.
    struct Item {
        std::size_t first = 0, value = 0, last = 0;
    };

    std::size_t endOf(std::size_t token) const { return m_tokens[token].start + m_tokens[token].text.size(); }
    std::string_view textBetween(std::size_t from, std::size_t to) const
    {
        return m_text.substr(from, to - from);
    }
    std::string_view spaceBefore(std::size_t token) const
    {
        return textBetween(endOf(token - 1), m_tokens[token].start);
    }

    std::vector<Item> itemsIn(const Item &owner, bool hasKeys) const
    {
        std::vector<Item> items;
        for (std::size_t first = owner.value + 1, at = first; at <= owner.last && first < owner.last; ++at) {
            if (at == owner.last
                || (m_tokens[at].text == "," && m_tokens[at].depth == m_tokens[owner.value].depth + 1)) {
                items.push_back({first, first + (hasKeys ? 2 : 0), at - 1});
                first = at + 1;
            }
        }
        return items;
    }

    /// Returns the index in `before` of what an element came from. The search starts where that is likely.
    static std::optional<std::size_t> originOf(const Json &element, const Json &before, std::size_t likely)
    {
        const auto sameName = [&](const Json &old) {
            return std::ranges::any_of(std::array{"Id", "File"}, [&](const char *key) {
                return element.contains(key) && old.contains(key) && element[key] == old[key];
            });
        };
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (const std::size_t at = (likely + i) % before.size();
                before[at] == element || sameName(before[at]))
                return at;
        }
        return std::nullopt;
    }

    void appendNew(const Json &value, int depth)
    {
        // No string holds a raw tab or line end, so these are all layout.
        for (const char c : cubismText(value)) {
            if (c != '\n' && c != '\t')
                m_out += c;
            m_out += c == '\n' ? m_lineEnd : "";
            for (int level = c == '\n' ? depth : c == '\t' ? 1 : 0; level > 0; --level)
                m_out += m_indent;
        }
    }

    void append(const Item &own, const Json &before, const Json &after)
    {
        if (before == after) {
            m_out += textBetween(m_tokens[own.value].start, endOf(own.last));
            return;
        }
        const int depth = m_tokens[own.value].depth;
        const bool isSpliced = before.type() == after.type() && !before.empty() && !after.empty()
                               && (before.is_object() || (before.is_array() && before[0].is_object()));
        const std::vector<Item> items = isSpliced ? itemsIn(own, before.is_object()) : std::vector<Item>();
        if (!isSpliced || items.size() != before.size()) // The sizes differ if a key repeats.
            return appendNew(after, depth);

        m_out += m_tokens[own.value].text;
        std::size_t likely = 0;
        for (auto it = after.begin(); it != after.end(); ++it) {
            std::optional<std::size_t> origin;
            if (after.is_array())
                origin = originOf(*it, before, likely);
            else if (before.contains(it.key()))
                origin = std::distance(before.begin(), before.find(it.key()));
            m_out += it == after.begin() ? "" : ",";
            m_out += spaceBefore(items[origin.value_or(0)].first);
            if (origin) {
                const Item &item = items[*origin];
                m_out += textBetween(m_tokens[item.first].start, m_tokens[item.value].start);
                append(item, after.is_array() ? before[*origin] : before[it.key()], *it);
                likely = *origin + 1;
            } else {
                m_out += after.is_array() ? "" : cubismString(it.key()) + ": ";
                appendNew(*it, depth + 1);
            }
        }
        m_out.append(spaceBefore(own.last)).append(m_tokens[own.last].text);
    }

    std::string_view m_text, m_lineEnd, m_indent;
    std::vector<Token> m_tokens;
    std::string m_out;
};

bool suitsRuntimes(std::string_view text)
{
    return text.starts_with('{') && Json::accept(text)
           && JsonFile(text, {}, std::numeric_limits<int>::max()).notes().empty();
}

} // namespace

std::string cubismTextOver(std::string_view original, const Json &before, const Json &after)
{
    if (before == after)
        return std::string(original);
    const std::string text = suitsRuntimes(original) ? Splicer(original).spliced(before, after) : "";
    return suitsRuntimes(text) ? text : cubismText(after);
}

} // namespace furiko
