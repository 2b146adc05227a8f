#include "running/running.h"

namespace furiko {
namespace {

constexpr Message wrongKind{Severity::Error, "bad-argument", FURIKO_TEXT("expected %1, but found %2")};
constexpr Message argumentMissing{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is required")};
constexpr Message argumentUnknown{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("there is no argument %1; there are: %2")};

bool isOfType(const nlohmann::json &value, const Json &type)
{
    if (type.is_array())
        return std::ranges::any_of(type, [&](const Json &one) { return isOfType(value, one); });
    return type == value.type_name()
           || (type == "integer" && value.is_number()
               && std::trunc(value.get<double>()) == value.get<double>());
}

/// Describes the expected value in the words of JSON Schema, which the caller has read.
std::string expectationOf(const Json &schema)
{
    if (schema.contains("enum"))
        return schema["enum"].dump();
    const std::string type =
        schema["type"].is_string() ? schema["type"].get<std::string>() : schema["type"].dump();
    return schema.contains("minimum") ? type + ' ' + schema["minimum"].dump() + "…" + schema["maximum"].dump()
                                      : type;
}

void checkMembers(const nlohmann::json &value, const Json &schema, const std::string &path)
{
    static const Json none = Json::object();
    const Json &known = schema.contains("properties") ? schema["properties"] : none;
    const Json others = schema.value("additionalProperties", Json(true));
    const std::string stem = path.empty() ? path : path + '.';
    for (const auto &[key, member] : value.items()) {
        if (known.contains(key) || others.is_object()) {
            checkSchema(member, known.contains(key) ? known[key] : others, stem + key);
        } else if (others == false) {
            std::string names;
            for (const auto &item : known.items())
                names += (names.empty() ? "" : ", ") + item.key();
            throw Error({argumentUnknown,
                         {key.substr(0, longestQuote), names.empty() ? "none" : names},
                         {.path = path}});
        }
    }
    for (const Json &name : schema.value("required", Json::array())) {
        if (!value.contains(name.get<std::string>()))
            throw Error({argumentMissing, {name}, {.path = path}});
    }
}

} // namespace

void checkSchema(const nlohmann::json &value, const Json &schema, const std::string &path)
{
    const bool fits = isOfType(value, schema["type"])
                      && (!schema.contains("enum") || !value.is_string()
                          || std::ranges::count(schema["enum"], Json(value.get<std::string>())) > 0)
                      && (!schema.contains("minimum") || !value.is_number()
                          || (value.get<double>() >= schema["minimum"].get<double>()
                              && value.get<double>() <= schema["maximum"].get<double>()));
    if (!fits)
        throw Error({wrongKind,
                     {expectationOf(schema),
                      value.is_structured() ? value.type_name() : value.dump().substr(0, longestQuote)},
                     {.path = path}});
    if (value.is_object())
        checkMembers(value, schema, path);
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
        checkSchema(value[i], schema["items"], path + '[' + std::to_string(i) + ']');
}

} // namespace furiko
