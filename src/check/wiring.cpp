#include "furiko/check/wiring.h"

#include <unordered_set>

namespace furiko {

namespace {

constexpr Message noFps{
    Severity::Warning, "no-fps",
    FURIKO_TEXT("no frame rate (Fps) is set, so the swing depends on the viewer's display")};
constexpr Message duplicateId{
    Severity::Warning, "duplicate-id",
    FURIKO_TEXT("an earlier group has the id %1 too; streaming apps tell groups apart by id")};
constexpr Message onlyRoot{Severity::Notice, "no-segment",
                           FURIKO_TEXT("it has only a root, so nothing swings")};
constexpr Message zeroLength{
    Severity::Warning, "zero-length",
    FURIKO_TEXT("segment %1 has no length and nothing pulls it, which gives NaN in Cubism runtimes")};
constexpr Message vertexOutOfRange{
    Severity::Warning, "vertex-out-of-range",
    FURIKO_TEXT("%1 reads pendulum no. %2 (VertexIndex), which is out of range, so it is always 0")};
constexpr Message translationOutput{Severity::Warning, "translation-output",
                                    FURIKO_TEXT("%1 is a translation output, which always gives 0")};
constexpr Message readsLater{
    Severity::Notice, "reads-later-group",
    FURIKO_TEXT("it reads %1, which “%2” drives later in the list, so it does not see that swing")};
constexpr Message blendsOutput{Severity::Notice, "shared-output",
                               FURIKO_TEXT("it blends into %1, which “%2” drives too")};
constexpr Message wipesOutput{
    Severity::Warning, "overwrites-output",
    FURIKO_TEXT("it overwrites %1 at full influence, which wipes out what “%2” writes there")};

void checkSegments(const Group &group, Diagnostics &found)
{
    if (group.segments.empty())
        found.push_back({onlyRoot});
    for (int i = 0; i < group.segmentCount(); ++i) {
        const Segment &segment = group.segments[i];
        if (segment.length == 0 && (segment.acceleration == 0 || segment.delay == 0))
            found.push_back({zeroLength, {std::to_string(i + 1)}});
    }
}

void checkOutputTypes(const Group &group, Diagnostics &found)
{
    for (const Output &output : group.outputs) {
        if (!group.hasSegment(output.vertex))
            found.push_back({vertexOutOfRange, {output.parameter, std::to_string(output.vertex)}});
        if (output.type != Channel::Angle)
            found.push_back({translationOutput, {output.parameter}});
    }
}

void checkNeighbours(const Document &document, const Status &status, int index, Diagnostics &found)
{
    const Group &group = *document.groups[index]->group;
    const auto labelOf = [&](int other) { return document.groups[other]->group->label(); };
    for (const Input &input : group.inputs) {
        const std::span<const int> drivers = status.driversOf(input.parameter);
        if (!drivers.empty() && drivers.front() > index)
            found.push_back({readsLater, {input.parameter, labelOf(drivers.front())}});
    }
    for (const Output &output : group.outputs) {
        const int first = status.driversOf(output.parameter).front();
        if (first < index)
            found.push_back(
                {output.weight >= 100 ? wipesOutput : blendsOutput, {output.parameter, labelOf(first)}});
    }
}

} // namespace

Diagnostics checkGroup(const Document &document, const Status &status, int index)
{
    if (!status[index].isActive())
        return {*status[index].issue};
    const Group &group = *document.groups[index]->group;
    Diagnostics found = wiringFaults(group);
    checkSegments(group, found);
    checkOutputTypes(group, found);
    checkNeighbours(document, status, index, found);
    return found;
}

std::optional<Severity> severityOf(const Document &document, const Status &status, int index)
{
    if (status[index].state == GroupState::Off || status[index].state == GroupState::Replaced)
        return std::nullopt;
    std::optional<Severity> gravest = status[index].issue ? std::optional(Severity::Warning) : std::nullopt;
    for (const Diagnostic &note : checkGroup(document, status, index))
        gravest = std::max(gravest, std::optional(note.message.severity));
    return gravest;
}

std::vector<Finding> checkDocument(const Document &document)
{
    const Status status(document);
    std::vector<Finding> findings;
    if (document.fps == unlimitedFps && status.activeCount() > 0)
        findings.push_back({{noFps}});

    std::unordered_set<std::string_view> ids;
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        if (!entry.enabled)
            continue;
        if (status[i].isActive() && !ids.insert(entry.group->id).second)
            findings.push_back({{duplicateId, {entry.group->id}}, entry.key});
        for (const Diagnostic &found : checkGroup(document, status, i))
            findings.push_back({.diagnostic = found,
                                .group = entry.key,
                                .subject = found.arguments.empty() ? "" : found.arguments.front()});
    }
    return findings;
}

} // namespace furiko
