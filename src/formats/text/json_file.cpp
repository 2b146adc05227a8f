#include "furiko/formats/text/json.h"

#include "text/json_tidy.h"
#include "text/text_decoding.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message cutOff{Severity::Error, "cut-off",
                         FURIKO_TEXT("the file is cut off: it ends before its JSON is complete")};
constexpr Message badSyntax{Severity::Error, "syntax", FURIKO_TEXT("this is not valid JSON, near: %1")};
constexpr Message numberOverflow{Severity::Error, "number-range",
                                 FURIKO_TEXT("a number is too large for a float")};

constexpr Message tooManyValues{Severity::Error, "too-many", FURIKO_TEXT("too many values; the limit is %1")};
constexpr Message hasBom{Severity::Notice, "bom", FURIKO_TEXT("it begins with a byte order mark (BOM)")};
constexpr Message isWide{Severity::Notice, "utf-16", FURIKO_TEXT("it is UTF-16 or UTF-32, not UTF-8")};
constexpr Message hasLoneCr{Severity::Notice, "line-ends", FURIKO_TEXT("its lines end in CR alone")};
constexpr Message hasPadding{Severity::Notice, "trailing-nul", FURIKO_TEXT("it ends in NUL bytes")};

/// `stop` counts from 1, as the parser does.
Diagnostic syntaxError(std::string_view text, std::size_t stop, const std::filesystem::path &file)
{
    if (stop > text.size())
        return {cutOff, {}, {file, lineAt(text, text.size())}};
    const std::size_t at = stop - 1;
    const std::size_t lineStart = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    std::size_t from = std::max(lineStart, at > 24 ? at - 24 : 0);
    while (from < at && (text[from] == ' ' || text[from] == '\t' || (text[from] & 0xC0) == 0x80))
        ++from;
    return {badSyntax, {excerpt(text.substr(from))}, {file, lineAt(text, at)}};
}

/// Returns the path from `from` down to `target`. Searching only when a message needs it keeps nodes small.
std::optional<std::string> pathTo(const nlohmann::json &from, const nlohmann::json &target)
{
    if (&from == &target)
        return "";
    if (!from.is_structured())
        return std::nullopt;
    std::size_t index = 0;
    for (auto it = from.begin(); it != from.end(); ++it, ++index) {
        if (const std::optional<std::string> rest = pathTo(*it, target))
            return (from.is_array() ? "[" + std::to_string(index) + "]" : "." + excerpt(it.key())) + *rest;
    }
    return std::nullopt;
}

std::size_t largestObjectIn(const nlohmann::json &value)
{
    std::size_t largest = value.is_object() ? value.size() : 0;
    for (auto it = value.begin(); value.is_structured() && it != value.end(); ++it)
        largest = std::max(largest, largestObjectIn(*it));
    return largest;
}

} // namespace

std::string jsonText(const Json &json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

JsonFile::JsonFile(std::string_view bytes, std::filesystem::path file, int mostValues)
    : m_file(std::move(file))
{
    const DecodedText decoded = decodeText(bytes, m_file);
    if (decoded.wasWide || decoded.hadBom)
        noteUnreadable(m_notes, decoded.wasWide ? isWide : hasBom, {m_file});
    if (decoded.hadLoneCr)
        noteUnreadable(m_notes, hasLoneCr, {m_file});
    if (decoded.hadPadding)
        noteUnreadable(m_notes, hasPadding, {m_file});

    if (std::ranges::count(decoded.text, ',') > mostValues)
        throw Error({tooManyValues, {std::to_string(mostValues)}, {m_file}});
    const std::string text = tidyJson(decoded.text, m_file, m_notes);
    try {
        m_root = std::make_unique<nlohmann::json>(nlohmann::json::parse(text));
    } catch (const nlohmann::json::parse_error &error) {
        throw Error(syntaxError(text, error.byte, m_file));
    } catch (const nlohmann::json::out_of_range &) {
        throw Error({numberOverflow, {}, {m_file}});
    }
}

JsonFile::JsonFile(const nlohmann::json &value)
    : m_root(std::make_unique<nlohmann::json>(value))
{}

JsonFile::~JsonFile() = default;

JsonNode JsonFile::root()
{
    return {*this, *m_root};
}

Place JsonFile::placeOf(const nlohmann::json &value) const
{
    const std::string path = pathTo(*m_root, value).value_or("");
    return {.file = m_file, .path = path.substr(path.starts_with('.') ? 1 : 0)};
}

Json editableJson(std::string_view bytes, const std::filesystem::path &file, int mostValues)
{
    // Keeping members in order takes time by the square of their number.
    constexpr std::size_t mostMembers = 10'000;
    if (largestObjectIn(JsonFile(bytes, file, mostValues).value()) > mostMembers)
        throw Error({tooManyValues, {std::to_string(mostMembers)}, {file}});
    Diagnostics forgiven;
    return Json::parse(tidyJson(decodeText(bytes, file).text, file, forgiven));
}

} // namespace furiko
