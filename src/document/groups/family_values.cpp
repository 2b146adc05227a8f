#include "groups/family_values.h"

#include "furiko/core/math.h"
#include "furiko/core/text.h"

#include <cmath>
#include <numeric>

namespace furiko {
namespace {

constexpr int followedDecimals = 4;

/// `share` runs from 0 at the top segment to 1 at the tip.
float taperAt(const Group &group, SegmentField field, float share)
{
    const float place = share * static_cast<float>(group.segmentCount() - 1);
    const auto above = static_cast<int>(place);
    const int below = std::min(above + 1, group.segmentCount() - 1);
    return std::lerp(fieldOf(group.segments[above], field), fieldOf(group.segments[below], field),
                     place - static_cast<float>(above));
}

/// Returns the value that ratios compare: the total length, the mean rate of losing speed, or else the mean.
double fieldMagnitude(const Group &group, SegmentField field)
{
    double sum = 0;
    for (const Segment &segment : group.segments) {
        const float value = fieldOf(segment, field);
        sum += field == SegmentField::Mobility ? -math::log(value) : value;
    }
    return field == SegmentField::Length ? sum : sum / group.segmentCount();
}

double totalScale(const Group &group)
{
    return std::accumulate(group.outputs.begin(), group.outputs.end(), 0.0,
                           [](double sum, const Output &output) { return sum + std::abs(output.scale); });
}

std::vector<Input> inputsNotIn(const Group &group, const Group &other)
{
    std::vector<Input> inputs = group.inputs;
    std::erase_if(inputs, [&](const Input &input) { return std::ranges::count(other.inputs, input) > 0; });
    return inputs;
}

void followInputs(Group &member, const Group &before, const Group &after)
{
    const std::vector<Input> gone = inputsNotIn(before, after);
    std::vector<Input> added = inputsNotIn(after, before);
    std::erase_if(added, [&](const Input &input) { return member.drives(input.parameter); });
    for (std::size_t i = 0; i < std::max(gone.size(), added.size()); ++i) {
        if (i >= added.size())
            std::erase(member.inputs, gone[i]);
        else if (i < gone.size())
            std::ranges::replace(member.inputs, gone[i], added[i]);
        else if (!member.reads(added[i].parameter))
            member.inputs.push_back(added[i]);
    }
}

} // namespace

float ratioBetween(const Group &member, const Group &master, SegmentField field)
{
    const double ratio =
        fieldMagnitude(member, field) / fieldMagnitude(withValueOfMaster(member, master, field, 1), field);
    return ratio > 0 ? narrowed(ratio).value_or(1) : 1;
}

Group withValueOfMaster(Group member, const Group &master, SegmentField field, float ratio)
{
    if (master.segments.empty() || member.segments.empty())
        return member;
    const int count = member.segmentCount();
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i)
        values[i] =
            taperAt(master, field, count == 1 ? 0.5f : static_cast<float>(i) / static_cast<float>(count - 1));
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const double factor =
        field == SegmentField::Length && sum != 0 ? ratio * fieldMagnitude(master, field) / sum : ratio;

    std::vector<Segment> segments = member.segments;
    for (int i = 0; i < count; ++i) {
        const double value = field == SegmentField::Mobility && values[i] > 0 ? std::pow(values[i], factor)
                                                                              : values[i] * factor;
        fieldOf(segments[i], field) = rounded(value, followedDecimals);
    }
    if (field != SegmentField::Length) {
        member.segments = std::move(segments);
        return member;
    }
    member.segments = replaceSegments(member, std::move(segments)).segments;
    return member;
}

Group withInputsAndScalesOfMaster(Group member, const Group &before, const Group &after)
{
    const double growth = totalScale(after) / totalScale(before);
    if (growth > 0 && std::isfinite(growth) && growth != 1 && before.outputs.size() == after.outputs.size()) {
        for (Output &output : member.outputs)
            output.scale = rounded(output.scale * growth, followedDecimals + 2);
    }
    followInputs(member, before, after);
    for (Normalization Group::*range : {&Group::position, &Group::angle}) {
        if (member.*range == before.*range)
            member.*range = after.*range;
    }
    return member;
}

} // namespace furiko
