#include "arguments/arguments.h"
#include "physics/group_arguments.h"

namespace furiko {

namespace {

Json segmentSchema(const std::string &about)
{
    return whole(about, 1, limits::segments);
}

SegmentChoice segmentArgument(const Call &call)
{
    const std::optional<JsonNode> number = call.arguments.find("segment");
    return number ? SegmentChoice(number->toInt()) : std::nullopt;
}

Json segmentSetSchema()
{
    Members members{{"ids*", groupIdsSchema()},
                    {"segment", segmentSchema("From 1. Without it all are set, and length is their total")}};
    for (const SegmentArgument &own : segmentArguments)
        members.emplace_back(own.name, number(own.about, 0, hugeValue));
    return object(members);
}

Result<Outcome> runSegmentSet(const Call &call)
{
    return editGivenGroups(call, [&](Group group) {
        Result<Group> next = std::move(group);
        for (const SegmentArgument &own : segmentArguments) {
            if (const std::optional<JsonNode> value = call.arguments.find(own.name); value && next)
                next = setSegmentValue(std::move(*next), segmentArgument(call), own.field, value->toFloat());
        }
        return next;
    });
}

Result<Outcome> runSegmentChange(const Call &call)
{
    const auto field = static_cast<SegmentField>(call.arguments["field"].toChoice(segmentFieldNames));
    const NumberChange change{widened(call.arguments.floatOr("factor", 1)),
                              widened(call.arguments.floatOr("offset", 0))};
    return editGivenGroups(call, [&](Group group) {
        return changeSegmentValues(std::move(group), segmentArgument(call), field, change);
    });
}

Result<Outcome> runSegmentAdd(const Call &call)
{
    return editGivenGroups(call,
                           [&](Group group) { return addSegment(std::move(group), segmentArgument(call)); });
}

Result<Outcome> runSegmentDelete(const Call &call)
{
    return editGivenGroups(
        call, [&](Group group) { return removeSegment(std::move(group), segmentArgument(call)); });
}

Result<Outcome> runSegmentMove(const Call &call)
{
    const int direction = call.arguments["by"].toText() == "up" ? -1 : 1;
    return editGivenGroups(
        call, [&](Group group) { return moveSegment(std::move(group), *segmentArgument(call), direction); });
}

} // namespace

Command segmentSetCommand()
{
    return {.name = "segment_set",
            .label = FURIKO_TEXT("Change Segment"),
            .description = "Set values of one segment or of all, in each of several groups.",
            .inputSchema = segmentSetSchema(),
            .outputSchema = editSchema(),
            .run = runSegmentSet};
}

Command segmentChangeCommand()
{
    return {.name = "segment_change",
            .label = FURIKO_TEXT("Change Segment"),
            .description = "Multiply a value and then add to it, in one segment or in all, in each of "
                           "several groups. Tapers stay.",
            .inputSchema = object(
                {{"ids*", groupIdsSchema()},
                 {"segment", segmentSchema("From 1. Without it all are changed, and length as their total")},
                 {"field*", choice({}, segmentFieldNames)},
                 {"factor", number({}, -hugeValue, hugeValue)},
                 {"offset", number({}, -hugeValue, hugeValue)}}),
            .outputSchema = editSchema(),
            .run = runSegmentChange};
}

Command segmentAddCommand()
{
    return {.name = "segment_add",
            .label = FURIKO_TEXT("Add Segment"),
            .description = "Add a copy of a segment below it. Outputs stay with their segments.",
            .inputSchema = object(
                {{"ids*", groupIdsSchema()}, {"segment", segmentSchema("From 1; by default the last")}}),
            .outputSchema = editSchema(),
            .run = runSegmentAdd};
}

Command segmentDeleteCommand()
{
    return {.name = "segment_delete",
            .label = FURIKO_TEXT("Delete Segment"),
            .description = "Remove a segment. Its outputs read the one above.",
            .effect = Command::Removes,
            .inputSchema = object(
                {{"ids*", groupIdsSchema()}, {"segment", segmentSchema("From 1; by default the last")}}),
            .outputSchema = editSchema(),
            .run = runSegmentDelete};
}

Command segmentMoveCommand()
{
    return {.name = "segment_move",
            .label = FURIKO_TEXT("Move Segment"),
            .description = "Swap a segment with the one above or below. Outputs go with their segments.",
            .inputSchema = object({{"ids*", groupIdsSchema()},
                                   {"segment*", segmentSchema("From 1")},
                                   {"by*", choice({}, std::array<std::string_view, 2>{"up", "down"})}}),
            .outputSchema = editSchema(),
            .run = runSegmentMove};
}

} // namespace furiko
