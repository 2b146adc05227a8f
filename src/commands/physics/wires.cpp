#include "arguments/arguments.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/fit.h"

namespace furiko {

namespace {

constexpr Message noMatchingInput{Severity::Error, "no-input", FURIKO_TEXT("“%1” has no such input")};

Members wireMembers(const char *number)
{
    return {{"ids*", groupIdsSchema()}, {std::string(number) + '*', whole("From 1", 1, limits::wires)}};
}

Json wireSchema(const char *wire, const Members &more)
{
    Members members = wireMembers(wire);
    members.insert(members.end(), {{"parameter", text()},
                                   {"weight", number("Percent", 0, 100)},
                                   {"type", choice({}, channelNames)},
                                   {"reflect", truth("Inverts it")}});
    members.insert(members.end(), more.begin(), more.end());
    return object(members);
}

void readWire(auto &wire, const Call &call)
{
    if (const std::optional<JsonNode> parameter = call.arguments.find("parameter"))
        wire.parameter = wireArgument(call.document, *parameter);
    if (const std::optional<JsonNode> type = call.arguments.find("type"))
        wire.type = static_cast<Channel>(type->toChoice(channelNames));
    readInto(wire.weight, call.arguments, "weight");
    readInto(wire.reflect, call.arguments, "reflect");
}

/// Edits that input of the first group, and the one like it in each other.
Result<Outcome> editMatchingInputs(const Call &call,
                                   const std::function<Result<Group>(Group, int index)> &edit)
{
    const Group &first = *call.document.find(groupsArgument(call).front())->group;
    return editGivenGroups(call, [&](Group group) -> Result<Group> {
        const std::optional<int> index = matchingInput(group, first, call.arguments["input"].toInt() - 1);
        if (!index)
            return refuse(noMatchingInput, {group.label()});
        return edit(std::move(group), *index);
    });
}

Result<Outcome> runInputAdd(const Call &call)
{
    const std::string &parameter = wireArgument(call.document, call.arguments["parameter"]);
    return editGivenGroups(call, [&](Group group) { return addInput(std::move(group), parameter); });
}

Result<Outcome> runInputSet(const Call &call)
{
    return editMatchingInputs(call, [&](Group group, int index) {
        return changeInput(std::move(group), index, [&](Input &input) { readWire(input, call); });
    });
}

Result<Outcome> runInputDelete(const Call &call)
{
    return editMatchingInputs(call, removeInput);
}

Result<Outcome> runOutputAdd(const Call &call)
{
    const GroupKey key = groupArgument(call);
    return groupOutcome(
        addFittedOutput(call.document, key, wireArgument(call.document, call.arguments["parameter"])), key);
}

Result<Outcome> runOutputSet(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const int index = arguments["output"].toInt() - 1;
    const auto change = [&](Output &output) {
        readWire(output, call);
        readInto(output.scale, arguments, "scale");
        if (const Parameter *parameter = call.document.parameters->find(output.parameter);
            parameter && arguments.find("fan_angle"))
            output.scale = scaleForFanAngle(output, *parameter, arguments["fan_angle"].toFloat());
    };
    return editGivenGroups(call, [&](Group group) {
        Result<Group> next = changeOutput(std::move(group), index, change);
        return next && arguments.find("vertex")
                   ? setOutputSegment(std::move(*next), index, arguments["vertex"].toInt())
                   : next;
    });
}

Result<Outcome> runOutputDelete(const Call &call)
{
    const int index = call.arguments["output"].toInt() - 1;
    return editGivenGroups(call, [&](Group group) { return removeOutput(std::move(group), index); });
}

} // namespace

Command inputAddCommand()
{
    return {.name = "input_add",
            .label = FURIKO_TEXT("Add Input"),
            .description =
                "Add an input to each of several groups, with the type and the weight that suit it.",
            .inputSchema = object({{"ids*", groupIdsSchema()}, {"parameter*", text()}}),
            .outputSchema = editSchema(),
            .run = runInputAdd};
}

Command inputSetCommand()
{
    return {.name = "input_set",
            .label = FURIKO_TEXT("Change Input"),
            .description =
                "Change an input of the first group, and the input with the same parameter in each other.",
            .inputSchema = wireSchema("input", {}),
            .outputSchema = editSchema(),
            .run = runInputSet};
}

Command inputDeleteCommand()
{
    return {.name = "input_delete",
            .label = FURIKO_TEXT("Remove Input"),
            .description =
                "Remove an input of the first group, and the input with the same parameter from each other.",
            .effect = Command::Removes,
            .inputSchema = object(wireMembers("input")),
            .outputSchema = editSchema(),
            .run = runInputDelete};
}

Command outputAddCommand()
{
    return {.name = "output_add",
            .label = FURIKO_TEXT("Add Output"),
            .description = "Add an output, with a scale that is fitted to the test motion.",
            .inputSchema = object({{"id*", groupIdSchema()}, {"parameter*", text()}}),
            .outputSchema = editSchema({{"group*", result()}}),
            .run = runOutputAdd};
}

Command outputSetCommand()
{
    return {
        .name = "output_set",
        .label = FURIKO_TEXT("Change Output"),
        .description = "Change the output with that number in each of several groups.",
        .inputSchema = wireSchema(
            "output", {{"vertex", whole("The segment that it reads, from 1", 1, limits::segments)},
                       {"scale", number("Parameter units per radian", -hugeValue, hugeValue)},
                       {"fan_angle",
                        number("Sets the scale: the bend, in radians, at which the parameter reaches its end",
                               0, 2 * pi)}}),
        .outputSchema = editSchema(),
        .run = runOutputSet};
}

Command outputDeleteCommand()
{
    return {.name = "output_delete",
            .label = FURIKO_TEXT("Remove Output"),
            .description = "Remove the output with that number from each of several groups.",
            .effect = Command::Removes,
            .inputSchema = object(wireMembers("output")),
            .outputSchema = editSchema(),
            .run = runOutputDelete};
}

} // namespace furiko
