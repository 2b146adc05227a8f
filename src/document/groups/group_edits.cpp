#include "furiko/document/group_edits.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

constexpr Message noSuchSegment{Severity::Error, "no-segment", FURIKO_TEXT("“%1” has no segment %2")};
constexpr Message onlySegment{Severity::Error, "no-segment",
                              FURIKO_TEXT("“%1” has only that segment, and a pendulum needs one")};
constexpr Message noSuchInput{Severity::Error, "no-input", FURIKO_TEXT("“%1” has no input %2")};
constexpr Message noSuchOutput{Severity::Error, "no-output", FURIKO_TEXT("“%1” has no output %2")};

constexpr int lengthDecimals = 4;

// The members are in the order of SegmentField.
constexpr std::array segmentMembers{&Segment::length, &Segment::mobility, &Segment::delay,
                                    &Segment::acceleration};

/// Brings the unused positions up to date, as Cubism Editor writes them. Only a change of lengths does this.
Group withFreshPositions(Group group)
{
    double depth = 0;
    for (Segment &segment : group.segments) {
        depth += widened(segment.length);
        segment.position = {0, rounded(depth, 6)};
    }
    return group;
}

double sumOf(const Group &group, SegmentField field)
{
    double sum = 0;
    for (const Segment &segment : group.segments)
        sum += widened(fieldOf(segment, field));
    return sum;
}

void shareLength(Group &group, float total)
{
    const double before = sumOf(group, SegmentField::Length);
    double rest = widened(total);
    for (Segment &segment : group.segments) {
        const double share = before != 0 ? segment.length / before : 1.0 / group.segmentCount();
        segment.length = rounded(total * share, lengthDecimals);
        rest -= widened(segment.length);
    }
    // The longest takes up the rounding, so that the total is what was asked for.
    Segment &longest = *std::ranges::max_element(group.segments, {}, &Segment::length);
    longest.length = rounded(widened(longest.length) + rest, lengthDecimals);
}

template <typename Wire>
bool hasIndex(const std::vector<Wire> &wires, int index)
{
    return index >= 0 && index < std::ssize(wires);
}

/// `number` counts from 1.
auto refuseMissing(const Group &group, const Message &what, int number)
{
    return refuse(what, {group.label(), std::to_string(number)});
}

} // namespace

float &fieldOf(Segment &segment, SegmentField field)
{
    return segment.*segmentMembers[static_cast<int>(field)];
}

float fieldOf(const Segment &segment, SegmentField field)
{
    return segment.*segmentMembers[static_cast<int>(field)];
}

float segmentValue(const Group &group, SegmentChoice choice, SegmentField field)
{
    if (!group.hasSegment(choice.value_or(1)))
        return 0;
    if (choice || group.segmentCount() == 1 || (field != SegmentField::Length && !isMixed(group, field)))
        return fieldOf(group.segments[choice.value_or(1) - 1], field);
    const double sum = sumOf(group, field);
    return field == SegmentField::Length ? rounded(sum, lengthDecimals)
                                         : rounded(sum / group.segmentCount(), 3);
}

bool isMixed(const Group &group, SegmentField field)
{
    return std::ranges::any_of(group.segments, [&](const Segment &segment) {
        return fieldOf(segment, field) != fieldOf(group.segments.front(), field);
    });
}

Result<Group> setSegmentValue(Group group, SegmentChoice choice, SegmentField field, float value)
{
    const bool isLength = field == SegmentField::Length;
    if (!group.hasSegment(choice.value_or(1)))
        return refuseMissing(group, noSuchSegment, choice.value_or(1));
    if (isLength && value == segmentValue(group, choice, field))
        return group;

    if (choice) {
        fieldOf(group.segments[*choice - 1], field) = value;
    } else if (isLength && group.segmentCount() > 1) {
        shareLength(group, value);
    } else {
        for (Segment &segment : group.segments)
            fieldOf(segment, field) = value;
    }
    return isLength ? withFreshPositions(std::move(group)) : group;
}

Result<Group> withSegmentValues(Group group, SegmentChoice choice, Patch<Segment> patch)
{
    Result<Group> next = std::move(group);
    for (const SegmentField field : segmentFields) {
        if (const float &value = fieldOf(patch.values, field); next && patch.has(value))
            next = setSegmentValue(std::move(*next), choice, field, value);
    }
    return next;
}

Result<Group> changeSegmentValues(Group group, SegmentChoice choice, SegmentField field, NumberChange change)
{
    const auto changed = [&](float value) {
        const double most =
            field == SegmentField::Mobility ? std::max(1.0f, value) : std::numeric_limits<float>::max();
        return rounded(std::clamp(change.of(widened(value)), 0.0, most), lengthDecimals);
    };
    if (choice || field == SegmentField::Length) {
        const float value = changed(segmentValue(group, choice, field));
        return setSegmentValue(std::move(group), choice, field, value);
    }
    for (Segment &segment : group.segments)
        fieldOf(segment, field) = changed(fieldOf(segment, field));
    return group;
}

Result<Group> addSegment(Group group, SegmentChoice choice)
{
    if (choice && !group.hasSegment(*choice))
        return refuseMissing(group, noSuchSegment, *choice);
    const int above = choice.value_or(group.segmentCount());
    for (Output &output : group.outputs) {
        if (output.vertex > above && group.hasSegment(output.vertex))
            ++output.vertex;
    }
    const Segment copy = above > 0 ? group.segments[above - 1] : blankSegment;
    group.segments.insert(group.segments.begin() + above, copy);
    return withFreshPositions(std::move(group));
}

Result<Group> removeSegment(Group group, SegmentChoice choice)
{
    const int removed = choice.value_or(group.segmentCount());
    if (!group.hasSegment(removed))
        return refuseMissing(group, noSuchSegment, removed);
    if (group.segmentCount() == 1)
        return refuse(onlySegment, {group.label()});
    for (Output &output : group.outputs) {
        if (output.vertex >= removed && group.hasSegment(output.vertex))
            output.vertex = std::max(1, output.vertex - 1);
    }
    group.segments.erase(group.segments.begin() + removed - 1);
    return withFreshPositions(std::move(group));
}

Result<Group> moveSegment(Group group, int segment, int direction)
{
    const int other = segment + direction;
    if (!group.hasSegment(segment) || !group.hasSegment(other))
        return refuseMissing(group, noSuchSegment, group.hasSegment(segment) ? other : segment);
    std::swap(group.segments[segment - 1], group.segments[other - 1]);
    for (Output &output : group.outputs) {
        if (output.vertex == segment || output.vertex == other)
            output.vertex = segment + other - output.vertex;
    }
    return withFreshPositions(std::move(group));
}

Group replaceSegments(Group group, std::vector<Segment> segments)
{
    if (segments.empty())
        return group;
    group.segments = std::move(segments);
    for (Output &output : group.outputs)
        output.vertex = std::min(output.vertex, group.segmentCount());
    return withFreshPositions(std::move(group));
}

Group addInput(Group group, const std::string &parameter)
{
    const std::optional<Standard> standard = standardOf(parameter);
    const bool rolls = standard == Standard::AngleZ || standard == Standard::BodyAngleZ;
    const Channel type = rolls ? Channel::Angle : Channel::X;

    // Inputs of one type should add up to 100%, so the new one gets what is left, if anything is.
    double left = 100;
    for (const Input &input : group.inputs)
        left -= input.type == type ? input.weight : 0;
    group.inputs.push_back({parameter, left >= 1 && left <= 100 ? rounded(left, 1) : 50, type});
    return group;
}

Group addOutput(Group group, const std::string &parameter, float scale)
{
    int vertex = 1;
    while (vertex < group.segmentCount()
           && std::ranges::find(group.outputs, vertex, &Output::vertex) != group.outputs.end())
        ++vertex;
    group.outputs.push_back({parameter, vertex, scale});
    return group;
}

std::optional<int> matchingInput(const Group &group, const Group &model, int index)
{
    if (!hasIndex(model.inputs, index))
        return std::nullopt;
    const std::string &parameter = model.inputs[index].parameter;
    auto earlier =
        std::ranges::count(model.inputs.begin(), model.inputs.begin() + index, parameter, &Input::parameter);
    for (int i = 0; i < std::ssize(group.inputs); ++i) {
        if (group.inputs[i].parameter == parameter && earlier-- == 0)
            return i;
    }
    return std::nullopt;
}

Result<Group> changeInput(Group group, int index, const std::function<void(Input &)> &change)
{
    if (!hasIndex(group.inputs, index))
        return refuseMissing(group, noSuchInput, index + 1);
    change(group.inputs[index]);
    return group;
}

Result<Group> changeOutput(Group group, int index, const std::function<void(Output &)> &change)
{
    if (!hasIndex(group.outputs, index))
        return refuseMissing(group, noSuchOutput, index + 1);
    change(group.outputs[index]);
    return group;
}

Result<Group> setOutputSegment(Group group, int index, int segment)
{
    if (!group.hasSegment(segment))
        return refuseMissing(group, noSuchSegment, segment);
    return changeOutput(std::move(group), index, [&](Output &output) { output.vertex = segment; });
}

Result<Group> removeInput(Group group, int index)
{
    if (!hasIndex(group.inputs, index))
        return refuseMissing(group, noSuchInput, index + 1);
    group.inputs.erase(group.inputs.begin() + index);
    return group;
}

Result<Group> removeOutput(Group group, int index)
{
    if (!hasIndex(group.outputs, index))
        return refuseMissing(group, noSuchOutput, index + 1);
    group.outputs.erase(group.outputs.begin() + index);
    return group;
}

} // namespace furiko
