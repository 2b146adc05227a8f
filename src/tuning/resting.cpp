#include "furiko/tuning/resting.h"

#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/physics/engine.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/group_with_upstream.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/response.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr float seenOffset = 0.2f; // Half ranges.

/// Returns the value that an output of the group has at rest, before clamping.
float restOf(const Group &group, const ParameterTable &parameters, const Output &output)
{
    const std::array groups{&group};
    const ParameterTable table = namedPart(parameters, groups);
    Engine engine(groups, table, unlimitedFps);
    std::vector<float> pose = table.defaultPose();
    engine.stabilize(pose);
    return engine.bend(0, output.vertex) * output.gain();
}

Normalization movedBy(Normalization range, float factor, float offset)
{
    const auto moved = [&](float value) { return rounded(value * factor + offset, 3); };
    return {moved(range.minimum), moved(range.centre), moved(range.maximum)};
}

float peakOf(const Document &document, GroupKey key, std::size_t output)
{
    const Response response = measureResponse(document, Status(document), key);
    return output < response.outputs.size() ? response.outputs[output].peakPercent : 0;
}

/// Returns the group with only that output, on a segment of its own.
Group reducedTo(Group group, Output output)
{
    const Segment segment = group.segments[std::exchange(output.vertex, 1) - 1];
    group.outputs = {std::move(output)};
    return replaceSegments(std::move(group), {segment});
}

} // namespace

bool restsByTilt(const Group &group, const ParameterTable &parameters)
{
    const Parameter *parameter =
        group.outputs.size() == 1 ? parameters.find(group.outputs[0].parameter) : nullptr;
    return parameter && std::abs(parameter->defaultValue) > seenOffset * parameter->halfRange()
           && std::abs(restOf(group, parameters, group.outputs[0]) - parameter->defaultValue)
                  < seenOffset * parameter->halfRange() / 4;
}

Group tiltedToRestAt(Group group, const ParameterTable &parameters, float value)
{
    constexpr float steepest = 0.6f; // Radians. Runtimes lose more and more of a push as the tilt grows.

    Output &output = group.outputs.front();
    if (output.gain() == 0 || group.inputs.empty())
        return group;
    if (const float excess = std::abs(value / output.gain()) / steepest; excess > 1) {
        output.scale = withDigits(output.scale * excess, 4);
        group.position = movedBy(group.position, 1 / excess, 0);
        group.angle = movedBy(group.angle, 1 / excess, 0);
    }

    const auto slope = [&] { // This is the change of the rest for one degree on the normalization.
        Group probe = group;
        probe.angle = movedBy(group.angle, 1, 1);
        return restOf(probe, parameters, output) - restOf(group, parameters, output);
    };
    const float leastSlope = radians(0.05f) * std::abs(output.gain());
    if (std::ranges::none_of(group.inputs, [](const Input &input) {
            return input.type == Channel::Angle && input.weight != 0;
        })) {
        group.inputs.push_back({group.inputs.front().parameter, 100, Channel::Angle});
        group.angle = {0, 0, 0};
    }
    if (std::abs(slope()) > leastSlope)
        group.angle = movedBy(group.angle, 1, (value - restOf(group, parameters, output)) / slope());
    return group;
}

Result<Document> keepingRest(const Document &document, GroupKey key,
                             const std::function<Result<Document>(const Document &)> &edit)
{
    const GroupEntry *entry = document.find(key);
    const ParameterTable &table = *document.parameters;
    if (!entry || !restsByTilt(*entry->group, table))
        return edit(document);

    const auto restingAt = [&](const Document &from, float value) {
        return editGroup(from, key,
                         [&](Group group) { return tiltedToRestAt(std::move(group), table, value); });
    };
    return restingAt(document, 0).and_then(edit).and_then([&](const Document &edited) {
        return restingAt(edited, table.find(entry->group->outputs[0].parameter)->defaultValue);
    });
}

Result<Document> withDefaultsHeld(Document document, GroupKey key, std::span<const std::string> parameters)
{
    return attempt<Document>([&] {
        for (const std::string &id : parameters) {
            const Group group = *document.find(key)->group;
            const Parameter *found = document.parameters->find(id);
            const std::optional<int> index = indexIn(group.outputs, id, &Output::parameter);
            if (!found || !index || !group.hasSegment(group.outputs[*index].vertex))
                continue;
            const Parameter parameter = *found;
            const Output &output = group.outputs[*index];
            if (std::abs(parameter.defaultValue) <= seenOffset * parameter.halfRange()
                || std::abs(parameter.clamped(restOf(group, *document.parameters, output))
                            - parameter.defaultValue)
                       <= seenOffset * parameter.halfRange())
                continue;

            // The swing was fitted about 0, where it had more room.
            const float room = std::max(parameter.maximum - parameter.defaultValue,
                                        parameter.defaultValue - parameter.minimum);
            const float peak = peakOf(document, key, *index)
                               * std::min(1.0f, room / std::max(-parameter.minimum, parameter.maximum));
            Group own = reducedTo(group, output);
            GroupKey tilted = key;
            if (group.outputs.size() > 1) {
                tilted = document.nextKey();
                own.id = freeCustomId(document);
                own.name = parameter.label();
                document = orThrow(addGroup(
                    orThrow(editGroup(document, key,
                                      [&](Group rest) { return removeOutput(std::move(rest), *index); })),
                    own, key));
            }
            document = orThrow(editGroup(document, tilted, [&](const Group &) { return own; }));
            if (peak > 0)
                document = orThrow(fitToTestMotion(document, tilted, {peak}));
            document = orThrow(editGroup(document, tilted, [&](Group fitted) {
                return tiltedToRestAt(std::move(fitted), *document.parameters, parameter.defaultValue);
            }));
        }
        return document;
    });
}

} // namespace furiko
