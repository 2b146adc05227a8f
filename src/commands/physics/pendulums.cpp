#include "furiko/commands/pendulum_commands.h"

#include "furiko/tuning/fit.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message noMatchingInput{Severity::Error, "no-input", FURIKO_TEXT("“%1” has no such input")};

void listSegment(CommandFields &fields, std::vector<GroupKey> &groups, SegmentChoice &segment,
                 const char *about)
{
    fields.groups(groups);
    fields("segment", segment, about).within(1, limits::segments);
    fields.numbered = segment ? CommandFields::Rows : CommandFields::Nothing;
}

void listRow(CommandFields &fields, std::vector<GroupKey> &groups, const char *name, int &number,
             int most = limits::wires)
{
    fields.groups(groups);
    fields(name, number, "From 1").within(1, most);
    fields.numbered = CommandFields::Rows;
}

/// Edits that input of the first group, and the one like it in each other.
Result<Change> editMatchingInputs(const Call &call, GroupKeys groups, int number,
                                  const std::function<Result<Group>(Group, int index)> &edit)
{
    return editEach(call, groups, [&](Group group) -> Result<Group> {
        const std::optional<int> index =
            matchingInput(group, *call.document.find(groups[0])->group, number - 1);
        if (!index)
            return refuse(noMatchingInput, {group.label()});
        return edit(std::move(group), *index);
    });
}

} // namespace

void SetSegment::define(CommandFields &fields)
{
    fields.declare(this, "segment_set", FURIKO_TEXT("Change Segment"), Edits,
                   "Set values of one segment or of all, in each of several groups.");
    listSegment(fields, groups, segment, "From 1. Without it all are set, and length is their total");
    fields.merge(values);
}

Result<Change> SetSegment::run(const Call &call) const
{
    return editEach(call, groups,
                    [&](Group group) { return withSegmentValues(std::move(group), segment, values); });
}

void ChangeSegment::define(CommandFields &fields)
{
    fields.declare(this, "segment_change", FURIKO_TEXT("Change Segment"), Edits,
                   "Multiply a value and then add to it, in one segment or in all, in each of several "
                   "groups. Tapers stay.");
    listSegment(fields, groups, segment, "From 1. Without it all are changed, and length as their total");
    fields("field*", field).oneOf(segmentFieldNames);
    fields("factor", factor).within(-hugeValue, hugeValue);
    fields("offset", offset).within(-hugeValue, hugeValue);
}

Result<Change> ChangeSegment::run(const Call &call) const
{
    return editEach(call, groups, [&](Group group) {
        return changeSegmentValues(std::move(group), segment, field, {widened(factor), widened(offset)});
    });
}

void AddSegment::define(CommandFields &fields)
{
    fields.declare(this, "segment_add", FURIKO_TEXT("Add Segment"), Edits,
                   "Add a copy of a segment below it. Outputs stay with their segments.");
    listSegment(fields, groups, segment, "From 1; by default the last");
}

Result<Change> AddSegment::run(const Call &call) const
{
    return editEach(call, groups, [&](Group group) { return addSegment(std::move(group), segment); });
}

void DeleteSegment::define(CommandFields &fields)
{
    fields.declare(this, "segment_delete", FURIKO_TEXT("Delete Segment"), Removes,
                   "Remove a segment. Its outputs read the one above.");
    listSegment(fields, groups, segment, "From 1; by default the last");
}

Result<Change> DeleteSegment::run(const Call &call) const
{
    return editEach(call, groups, [&](Group group) { return removeSegment(std::move(group), segment); });
}

void MoveSegment::define(CommandFields &fields)
{
    fields.declare(this, "segment_move", FURIKO_TEXT("Move Segment"), Edits,
                   "Swap a segment with the one above or below. Outputs go with their segments.");
    listRow(fields, groups, "segment*", segment, limits::segments);
    fields("by*", by).oneOf({"up", "down"});
}

Result<Change> MoveSegment::run(const Call &call) const
{
    return editEach(call, groups, [&](Group group) {
        return moveSegment(std::move(group), segment, by == Direction::Up ? -1 : 1);
    });
}

void AddInput::define(CommandFields &fields)
{
    fields.declare(this, "input_add", FURIKO_TEXT("Add Input"), Edits,
                   "Add an input to each of several groups, with the type and the weight that suit it.");
    fields.groups(groups);
    fields("parameter*", parameter);
}

Result<Change> AddInput::run(const Call &call) const
{
    wirable(call.document, parameter);
    return editEach(call, groups, [&](Group group) { return addInput(std::move(group), parameter); });
}

void SetInput::define(CommandFields &fields)
{
    fields.declare(
        this, "input_set", FURIKO_TEXT("Change Input"), Edits,
        "Change an input of the first group, and the input with the same parameter in each other.");
    listRow(fields, groups, "input*", input);
    fields.merge(values);
}

Result<Change> SetInput::run(const Call &call) const
{
    if (values.has(&Input::parameter))
        wirable(call.document, values.values.parameter);
    return editMatchingInputs(call, groups, input, [&](Group group, int index) {
        return changeInput(std::move(group), index, [&](Input &own) { own = patched(own, values); });
    });
}

void DeleteInput::define(CommandFields &fields)
{
    fields.declare(
        this, "input_delete", FURIKO_TEXT("Remove Input"), Removes,
        "Remove an input of the first group, and the input with the same parameter from each other.");
    listRow(fields, groups, "input*", input);
}

Result<Change> DeleteInput::run(const Call &call) const
{
    return editMatchingInputs(call, groups, input, removeInput);
}

void AddOutput::define(CommandFields &fields)
{
    fields.declare(this, "output_add", FURIKO_TEXT("Add Output"), Edits,
                   "Add an output, with a scale that is fitted to the test motion.", reportGroup);
    fields.group(group);
    fields("parameter*", parameter);
}

Result<Change> AddOutput::run(const Call &call, GroupKey &edited) const
{
    edited = group;
    return stepTo(addFittedOutput(call.document, group, wirable(call.document, parameter)));
}

void SetOutput::define(CommandFields &fields)
{
    fields.declare(this, "output_set", FURIKO_TEXT("Change Output"), Edits,
                   "Change the output with that number in each of several groups.");
    listRow(fields, groups, "output*", output);
    fields.merge(values);
    fields("fan_angle", fanAngle,
           "Sets the scale: the bend, in radians, at which the parameter reaches its end")
        .within(0, 2 * pi);
}

Result<Change> SetOutput::run(const Call &call) const
{
    if (values.has(&Output::parameter))
        wirable(call.document, values.values.parameter);
    const auto change = [&](Output &own) {
        const int vertex = own.vertex;
        own = patched(own, values);
        own.vertex = vertex; // Moving it to another segment may be refused, so that comes last.
        if (const Parameter *parameter = call.document.parameters->find(own.parameter); parameter && fanAngle)
            own.scale = scaleForFanAngle(own, *parameter, *fanAngle);
    };
    return editEach(call, groups, [&](Group group) {
        Result<Group> next = changeOutput(std::move(group), output - 1, change);
        return next && values.has(&Output::vertex)
                   ? setOutputSegment(std::move(*next), output - 1, values.values.vertex)
                   : next;
    });
}

void DeleteOutput::define(CommandFields &fields)
{
    fields.declare(this, "output_delete", FURIKO_TEXT("Remove Output"), Removes,
                   "Remove the output with that number from each of several groups.");
    listRow(fields, groups, "output*", output);
}

Result<Change> DeleteOutput::run(const Call &call) const
{
    return editEach(call, groups, [&](Group group) { return removeOutput(std::move(group), output - 1); });
}

} // namespace furiko
