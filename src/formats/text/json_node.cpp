#include "furiko/formats/text/json.h"

#include "furiko/core/text.h"
#include "text/text_decoding.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace furiko {

namespace {

constexpr Message missingField{Severity::Error, "missing-field",
                               FURIKO_TEXT("the required field %1 is missing")};
constexpr Message notObject{Severity::Error, "wrong-type", FURIKO_TEXT("expected an object, found %1")};
constexpr Message notArray{Severity::Error, "wrong-type", FURIKO_TEXT("expected an array, found %1")};
constexpr Message notNumber{Severity::Error, "wrong-type", FURIKO_TEXT("expected a number, found %1")};
constexpr Message notWhole{Severity::Error, "wrong-type", FURIKO_TEXT("expected a whole number, found %1")};
constexpr Message notBool{Severity::Error, "wrong-type", FURIKO_TEXT("expected true or false, found %1")};
constexpr Message notString{Severity::Error, "wrong-type", FURIKO_TEXT("expected text, found %1")};
constexpr Message unknownChoice{Severity::Error, "unknown-type",
                                FURIKO_TEXT("unknown type %1; expected one of %2")};
constexpr Message beyondFloat{Severity::Error, "number-range",
                              FURIKO_TEXT("the number %1 is too large for a float")};
constexpr Message tooManyElements{Severity::Error, "too-many",
                                  FURIKO_TEXT("too many entries: %1; the limit is %2")};

constexpr Message quotedNumber{Severity::Notice, "quoted-number",
                               FURIKO_TEXT("the number %1 is in quotes, which Cubism runtimes misread")};
constexpr Message looseBool{Severity::Notice, "loose-boolean",
                            FURIKO_TEXT("%1 stands for true or false, which Cubism runtimes misread")};
constexpr Message choiceCase{Severity::Notice, "type-case",
                             FURIKO_TEXT("%1 is taken as %2; Cubism runtimes need that exact spelling")};
constexpr Message unknownKey{
    Severity::Notice, "unknown-key",
    FURIKO_TEXT("the key %1 is unknown; it and any others like it are not exported")};

std::string describeValue(const nlohmann::json &value)
{
    if (value.is_structured())
        return value.is_array() ? "[…]" : "{…}";
    return excerpt(value.dump());
}

} // namespace

const nlohmann::json &JsonNode::object() const
{
    if (!isObject())
        fail(notObject, {describeValue(*m_value)});
    return *m_value;
}

bool JsonNode::isObject() const
{
    return m_value->is_object();
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    const auto member = object().find(key);
    if (member == m_value->end())
        fail(missingField, {std::string(key)});
    return {*m_file, *member};
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const
{
    const auto member = object().find(key);
    if (member == m_value->end() || member->is_null())
        return std::nullopt;
    return JsonNode(*m_file, *member);
}

std::vector<std::string> JsonNode::keys() const
{
    std::vector<std::string> names;
    for (auto member = object().begin(); member != m_value->end(); ++member)
        names.push_back(member.key());
    return names;
}

std::vector<JsonNode> JsonNode::elements(int limit) const
{
    if (!m_value->is_array())
        fail(notArray, {describeValue(*m_value)});
    if (std::ssize(*m_value) > limit)
        fail(tooManyElements, {std::to_string(m_value->size()), std::to_string(limit)});
    std::vector<JsonNode> nodes;
    nodes.reserve(m_value->size());
    for (const nlohmann::json &element : *m_value)
        nodes.push_back({*m_file, element});
    return nodes;
}

std::vector<JsonNode> JsonNode::elementsOf(std::string_view key, int limit) const
{
    const std::optional<JsonNode> member = find(key);
    return member ? member->elements(limit) : std::vector<JsonNode>();
}

double JsonNode::toDouble() const
{
    // The parser keeps the signed type for what has a minus, so a signed 0 was written "-0".
    if (m_value->type() == nlohmann::json::value_t::number_integer && *m_value == 0)
        return -0.0;
    if (m_value->is_number())
        return m_value->get<double>();
    const std::optional<double> number = m_value->is_string() ? parseNumber(toText()) : std::nullopt;
    if (!number)
        fail(notNumber, {describeValue(*m_value)});
    note(quotedNumber, {describeValue(*m_value)});
    return *number;
}

float JsonNode::toFloat() const
{
    const std::optional<float> value = narrowed(toDouble());
    if (!value)
        fail(beyondFloat, {describeValue(*m_value)});
    return *value;
}

float JsonNode::toFloat(float least, float most) const
{
    if (toFloat() < least || toFloat() > most)
        fail(numberOutOfRange, {formatNumber(least), formatNumber(most), formatNumber(toFloat())});
    return toFloat();
}

int JsonNode::toInt() const
{
    const double value = toDouble();
    if (value != std::trunc(value) || std::abs(value) > std::numeric_limits<int>::max())
        fail(notWhole, {describeValue(*m_value)});
    return static_cast<int>(value);
}

bool JsonNode::toBool() const
{
    if (m_value->is_boolean())
        return m_value->get<bool>();
    const std::string word = m_value->is_string() ? lowerCase(trimmed(toText())) : describeValue(*m_value);
    const std::optional<double> number = word == "true" ? 1 : word == "false" ? 0 : parseNumber(word);
    if (number != 0 && number != 1)
        fail(notBool, {describeValue(*m_value)});
    note(looseBool, {describeValue(*m_value)});
    return number == 1;
}

const std::string &JsonNode::toText() const
{
    if (!m_value->is_string())
        fail(notString, {describeValue(*m_value)});
    return m_value->get_ref<const std::string &>();
}

int JsonNode::toChoice(std::span<const std::string_view> words) const
{
    const std::string &text = toText();
    const auto match = std::ranges::find(words, lowerCase(trimmed(text)), lowerCase);
    if (match == words.end())
        fail(unknownChoice, {describeValue(*m_value), commaList(words)});
    if (*match != text)
        note(choiceCase, {describeValue(*m_value), std::string(*match)});
    return static_cast<int>(match - words.begin());
}

float JsonNode::floatOr(std::string_view key, float fallback) const
{
    const std::optional<JsonNode> member = find(key);
    return member ? member->toFloat() : fallback;
}

bool JsonNode::boolOr(std::string_view key, bool fallback) const
{
    const std::optional<JsonNode> member = find(key);
    return member ? member->toBool() : fallback;
}

std::string JsonNode::textOr(std::string_view key, std::string fallback) const
{
    if (const std::optional<JsonNode> member = find(key))
        return member->toText();
    return fallback;
}

void JsonNode::expectOnly(std::initializer_list<std::string_view> known) const
{
    for (auto member = object().begin(); member != m_value->end(); ++member) {
        if (std::ranges::find(known, member.key()) == known.end())
            note(unknownKey, {excerpt(member.key())});
    }
}

void JsonNode::note(const Message &message, std::vector<std::string> arguments) const
{
    Diagnostics &notes = m_file->m_notes;
    if (std::ranges::find(notes, message, &Diagnostic::message) == notes.end())
        notes.push_back({message, std::move(arguments), m_file->placeOf(*m_value)});
}

void JsonNode::fail(const Message &message, std::vector<std::string> arguments) const
{
    throw Error({message, std::move(arguments), m_file->placeOf(*m_value)});
}

std::optional<int> JsonNode::findChoice(std::span<const std::string_view> words) const
{
    return indexIn(words, lowerCase(toText()), lowerCase);
}

} // namespace furiko
