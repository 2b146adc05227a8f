#include "furiko/document/merge.h"

#include "furiko/core/lists.h"
#include "furiko/core/text.h"

namespace furiko {

namespace {

template <typename Whole, typename... Fields>
Whole merged(const Whole &base, const Whole &mine, Whole theirs, Fields Whole::*...fields)
{
    ((theirs.*fields = mine.*fields == base.*fields ? theirs.*fields : mine.*fields), ...);
    return theirs;
}

/// `keyOf` tells which wires of the three lists are the same one.
template <typename Wire>
std::vector<Wire> mergeWires(const std::vector<Wire> &base, const std::vector<Wire> &mine,
                             const std::vector<Wire> &theirs, const auto &keyOf, const auto &mergeOne)
{
    if (mine == base)
        return theirs;
    const auto twinIn = [&](const std::vector<Wire> &list, const Wire &wire) {
        return findIn(list, keyOf(wire), keyOf);
    };
    std::vector<Wire> wires;
    for (const Wire &wire : theirs) {
        const Wire *old = twinIn(base, wire);
        const Wire *own = twinIn(mine, wire);
        if (own || !old)
            wires.push_back(own && old ? mergeOne(*old, *own, wire) : own ? *own : wire);
    }
    for (const Wire &wire : mine) {
        if (!twinIn(base, wire) && !twinIn(theirs, wire))
            wires.push_back(wire);
    }
    return wires;
}

Output mergeOutputs(const Output &base, const Output &mine, const Output &theirs)
{
    Output output = merged(base, mine, theirs, &Output::vertex, &Output::scale, &Output::weight,
                           &Output::type, &Output::reflect);
    if (mine.scale != base.scale && base.scale != 0)
        output.scale = narrowed(double{theirs.scale} * mine.scale / base.scale).value_or(mine.scale);
    return output;
}

} // namespace

Group mergeGroups(const Group &base, const Group &mine, const Group &theirs)
{
    Group group = merged(base, mine, theirs, &Group::id, &Group::name, &Group::root, &Group::segments);
    if (mine.segmentCount() == base.segmentCount() && theirs.segmentCount() == base.segmentCount()) {
        for (int i = 0; i < base.segmentCount(); ++i)
            group.segments[i] =
                merged(base.segments[i], mine.segments[i], theirs.segments[i], &Segment::length,
                       &Segment::mobility, &Segment::delay, &Segment::acceleration, &Segment::position);
    }
    for (Normalization Group::*range : {&Group::position, &Group::angle})
        group.*range = merged(base.*range, mine.*range, theirs.*range, &Normalization::minimum,
                              &Normalization::centre, &Normalization::maximum);

    group.inputs = mergeWires(
        base.inputs, mine.inputs, theirs.inputs,
        [](const Input &input) { return std::pair(input.parameter, input.type); },
        [](const Input &old, const Input &own, const Input &next) {
            return merged(old, own, next, &Input::weight, &Input::reflect);
        });
    group.outputs = mergeWires(
        base.outputs, mine.outputs, theirs.outputs, [](const Output &output) { return output.parameter; },
        mergeOutputs);
    for (Output &output : group.outputs)
        output.vertex = std::min(output.vertex, group.segmentCount());
    return group;
}

} // namespace furiko
