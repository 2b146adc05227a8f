#include "furiko/formats/project/group_json.h"

#include "furiko/core/text.h"
#include "furiko/formats/bytes.h"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace furiko {

namespace {

constexpr Message invertedRange{Severity::Error, "parameter-range",
                                FURIKO_TEXT("min (%1) is above max (%2)")};

// As many as the groups of one document can name.
constexpr int parameterLimit = limits::groups * limits::wires * 2;

Json listOf(const auto &items)
{
    Json list = Json::array();
    for (const auto &item : items)
        list.push_back(toJson(item));
    return list;
}

template <typename Read>
auto readList(const JsonNode &list, int limit, Read read)
{
    std::vector<std::invoke_result_t<Read, JsonNode>> items;
    for (const JsonNode &node : list.elements(limit))
        items.push_back(read(node));
    return items;
}

Json rangeToJson(const Normalization &range)
{
    return {
        {"min", toJson(range.minimum)}, {"default", toJson(range.centre)}, {"max", toJson(range.maximum)}};
}

Channel readType(const JsonNode &wire)
{
    return static_cast<Channel>(wire["type"].toChoice(channelNames));
}

Parameter readParameter(const JsonNode &node)
{
    Parameter parameter{.id = node["id"].toText(),
                        .minimum = node["min"].toFloat(),
                        .maximum = node["max"].toFloat(),
                        .defaultValue = node["default"].toFloat(),
                        .name = node.textOr("name"),
                        .folder = node.textOr("folder"),
                        .guessed = node.boolOr("guessed", false)};
    if (parameter.minimum > parameter.maximum)
        node.fail(invertedRange, {formatNumber(parameter.minimum), formatNumber(parameter.maximum)});
    return parameter;
}

} // namespace

Json toJson(float value)
{
    constexpr float exactIntegers = 1 << 24;
    const bool negativeZero = value == 0 && std::signbit(value);
    if (value == std::trunc(value) && std::abs(value) <= exactIntegers && !negativeZero)
        return static_cast<int>(value);
    return widened(value);
}

Json toJson(const Input &input)
{
    return {{"parameter", input.parameter},
            {"weight", toJson(input.weight)},
            {"type", channelNames[static_cast<int>(input.type)]},
            {"reflect", input.reflect}};
}

Json toJson(const Output &output)
{
    return {{"parameter", output.parameter},
            {"vertex", output.vertex},
            {"scale", toJson(output.scale)},
            {"weight", toJson(output.weight)},
            {"type", channelNames[static_cast<int>(output.type)]},
            {"reflect", output.reflect}};
}

Json toJson(const Segment &segment)
{
    return {{"length", toJson(segment.length)},
            {"mobility", toJson(segment.mobility)},
            {"delay", toJson(segment.delay)},
            {"acceleration", toJson(segment.acceleration)}};
}

Json toJson(const Normalization &position, const Normalization &angle)
{
    return {{"position", rangeToJson(position)}, {"angle", rangeToJson(angle)}};
}

Json toJson(const Parameter &parameter)
{
    Json json{{"id", parameter.id},
              {"min", toJson(parameter.minimum)},
              {"max", toJson(parameter.maximum)},
              {"default", toJson(parameter.defaultValue)}};
    if (!parameter.name.empty())
        json["name"] = parameter.name;
    if (!parameter.folder.empty())
        json["folder"] = parameter.folder;
    if (parameter.guessed)
        json["guessed"] = true;
    return json;
}

Json toJson(const std::vector<Input> &inputs)
{
    return listOf(inputs);
}

Json toJson(const std::vector<Output> &outputs)
{
    return listOf(outputs);
}

Json toJson(const std::vector<Segment> &segments)
{
    return listOf(segments);
}

Json toJson(const ParameterTable &parameters)
{
    return listOf(parameters);
}

std::vector<Input> readInputs(const JsonNode &list)
{
    return readList(list, limits::wires, [](const JsonNode &node) {
        return Input{node["parameter"].toText(), node["weight"].toFloat(), readType(node),
                     node["reflect"].toBool()};
    });
}

std::vector<Output> readOutputs(const JsonNode &list)
{
    return readList(list, limits::wires, [](const JsonNode &node) {
        return Output{node["parameter"].toText(), node["vertex"].toInt(), node["scale"].toFloat(),
                      node["weight"].toFloat(),   readType(node),         node["reflect"].toBool()};
    });
}

Segment readSegment(const JsonNode &node)
{
    return {node["length"].toFloat(), node["mobility"].toFloat(), node["delay"].toFloat(),
            node["acceleration"].toFloat()};
}

std::vector<Segment> readSegments(const JsonNode &list)
{
    return readList(list, limits::segments, readSegment);
}

Normalization readNormalization(const JsonNode &node)
{
    return {node["min"].toFloat(), node["default"].toFloat(), node["max"].toFloat()};
}

ParameterTable readParameters(const JsonNode &list)
{
    return ParameterTable(readList(list, parameterLimit, readParameter));
}

ParameterTable readParameterFile(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    return readParameters(json.root()["parameters"]);
}

} // namespace furiko
