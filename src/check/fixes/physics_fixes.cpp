#include "fixes/candidates.h"

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/group_with_upstream.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"
#include "furiko/tuning/retime.h"
#include "take_simulation.h"

namespace furiko {
namespace {

constexpr Message notCured{Severity::Error, "not-cured",
                           FURIKO_TEXT("that does not cure it, so nothing was changed")};
constexpr Message wouldBreakOrder{Severity::Error, "not-cured",
                                  FURIKO_TEXT("another group would then come before one that it reads")};

// A fix goes in small steps, and stops well short of where the check would find the fault again.
constexpr float weightStep = 0.85f;
constexpr float dampingStep = 0.3f;
constexpr float safeBend = 0.9f * overTheTop;
constexpr float settledSwing = 0.02f; // In half ranges.

/// Returns what the outputs of one active group do in all takes.
std::vector<OutputRecord> simulateGroup(const Document &document, GroupKey key)
{
    const GroupWithUpstream chain(document, Status(document), key);
    Scene scene{.parameters = chain.table(), .fps = chain.fps};
    for (const Group *group : chain.groups())
        scene.groups.push_back({.group = *group});
    Progress unwatched;
    std::vector<OutputRecord> records = simulateTakes(scene, takesToSimulate(document), unwatched);
    std::erase_if(records, [&](const OutputRecord &record) { return record.group != chain.index(); });
    return records;
}

/// Repeats a small edit until no output fails any more, if a fair number of rounds gets there.
Result<Document> repeatUntilPassing(const Document &document, GroupKey key, const GroupEdit &edit,
                                    const auto &fails)
{
    constexpr int mostRounds = 24; // By then a value is under a fiftieth of what it was.
    Result<Document> eased = document;
    for (int round = 0; round < mostRounds; ++round) {
        eased = editGroup(std::move(*eased), key, edit);
        if (!eased || std::ranges::none_of(simulateGroup(*eased, key), fails))
            return eased;
    }
    return refuse(notCured);
}

Result<Document> scaleIntoRange(const Document &document, GroupKey key)
{
    return editGroup(document, key, [&](Group group) {
        for (const OutputRecord &record : simulateGroup(document, key)) {
            float &scale = group.outputs[record.output].scale;
            if (clips(record.peakPercent.size))
                scale = withDigits(scale * 100 / record.peakPercent.size, 4);
        }
        return group;
    });
}

Result<Document> weakenInputs(const Document &document, GroupKey key)
{
    const auto weaken = [](Group group) {
        for (Input &input : group.inputs)
            input.weight = withDigits(input.weight * weightStep, 3);
        return group;
    };
    return repeatUntilPassing(document, key, weaken,
                              [](const OutputRecord &record) { return record.bend.size > safeBend; });
}

Result<Document> lowerMobility(const Document &document, GroupKey key)
{
    const auto damp = [](Group group) {
        for (Segment &segment : group.segments)
            segment = Reshape{.damping = dampingStep}.of(segment);
        return group;
    };
    return repeatUntilPassing(document, key, damp, [](const OutputRecord &record) {
        return record.lastingSwing.size > settledSwing;
    });
}

/// Moves a group below its drivers, unless that leaves another group reading a later one.
Result<Document> moveBelowDrivers(const Document &document, GroupKey key)
{
    const Status status(document);
    const int index = *document.indexOf(key);
    const Group &group = *document.groups[index]->group;
    int last = index;
    for (const Input &input : group.inputs) {
        for (const int driver : status.driversOf(input.parameter))
            last = std::max(last, driver);
    }
    for (int passed = index + 1; passed <= last; ++passed) {
        if (std::ranges::any_of(group.outputs, [&](const Output &o) {
                return document.groups[passed]->group->reads(o.parameter);
            }))
            return refuse(wouldBreakOrder);
    }
    return moveGroups(document, {&key, 1}, last + 1);
}

Fix outputsFix(const char *label, GroupKey key, const std::function<void(const Group &, Output &)> &change)
{
    return {label, [=](const Document &document) {
                return editGroup(document, key, [&](Group group) {
                    for (Output &output : group.outputs)
                        change(group, output);
                    return group;
                });
            }};
}

} // namespace

std::optional<Fix> physicsFixFor(const Finding &finding, const Document &document)
{
    const std::string_view code = finding.diagnostic.message.code;
    if (code == "no-fps")
        return Fix{FURIKO_TEXT("Set 60 fps"), [](const Document &d) { return setFps(d, assumedFps); }};
    if (!finding.group)
        return std::nullopt;

    const GroupKey key = *finding.group;
    const Group &group = *document.find(key)->group;
    const auto onGroup = [key](const char *label, Result<Document> (*edit)(const Document &, GroupKey)) {
        return Fix{label, [=](const Document &d) { return edit(d, key); }};
    };
    if (code == "clips")
        return onGroup(FURIKO_TEXT("Scale to Fit"), scaleIntoRange);
    if (code == "over-the-top")
        return onGroup(FURIKO_TEXT("Weaken Inputs"), weakenInputs);
    if (code == "never-settles")
        return onGroup(FURIKO_TEXT("Lower Mobility"), lowerMobility);
    if (code == "reads-later-group" && moveBelowDrivers(document, key))
        return onGroup(FURIKO_TEXT("Move Below It"), moveBelowDrivers);
    if (code == "duplicate-id") {
        return onGroup(FURIKO_TEXT("Give It a New Id"), [](const Document &d, GroupKey own) {
            return editGroup(d, own, [&](Group renamed) {
                renamed.id = freeCustomId(d);
                return renamed;
            });
        });
    }
    if (code == "rests-off-default") {
        return Fix{
            FURIKO_TEXT("Hold It at Its Default"),
            [key, id = finding.subject](const Document &d) { return withDefaultsHeld(d, key, {&id, 1}); },
            Fix::Trial, std::nullopt, true};
    }
    if (code == "translation-output")
        return outputsFix(FURIKO_TEXT("Make It Angle"), key,
                          [](const Group &, Output &output) { output.type = Channel::Angle; });
    if (code == "vertex-out-of-range" && !group.segments.empty()) {
        return outputsFix(FURIKO_TEXT("Read the Tip"), key, [](const Group &own, Output &output) {
            output.vertex = own.hasSegment(output.vertex) ? output.vertex : own.segmentCount();
        });
    }

    if (code == "never-moves" && group.outputs[*finding.output].scale == 0) {
        return Fix{FURIKO_TEXT("Fit Its Scale"),
                   [key, index = *finding.output](const Document &d) {
                       const float scale =
                           fitToTestMotion(d, key).value_or(d).find(key)->group->outputs[index].scale;
                       return editGroup(d, key, [&](Group own) {
                           return changeOutput(std::move(own), index,
                                               [&](Output &output) { output.scale = scale; });
                       });
                   },
                   Fix::Trial, std::nullopt, true};
    }
    if (code == "shapes-nothing" && group.outputs.size() == 1)
        return Fix{FURIKO_TEXT("Switch It Off"),
                   [key](const Document &d) { return setEnabled(d, {&key, 1}, false); }};
    if (code == "shapes-nothing") {
        return Fix{FURIKO_TEXT("Remove the Output"), [key, index = *finding.output](const Document &d) {
                       return editGroup(d, key,
                                        [&](Group own) { return removeOutput(std::move(own), index); });
                   }};
    }
    return std::nullopt;
}

} // namespace furiko
