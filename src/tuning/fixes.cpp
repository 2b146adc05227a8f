#include "furiko/tuning/delivery.h"

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/excerpt.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/retime.h"
#include "rehearsal.h"
#include "reshape.h"

namespace furiko {
namespace {

/// What the outputs of one active group do in a rehearsal.
std::vector<OutputRecord> rehearseGroup(const Document &document, GroupKey key)
{
    const Excerpt excerpt(document, Status(document), key);
    Scene scene{.parameters = excerpt.table(), .fps = document.fps};
    for (const Group *group : excerpt.groups())
        scene.groups.push_back({.group = *group});
    Progress unwatched;
    std::vector<OutputRecord> records = rehearse(scene, takesToRehearse(document), unwatched);
    std::erase_if(records, [&](const OutputRecord &record) { return record.group != excerpt.index(); });
    return records;
}

/// Repeats a small edit until no output fails any more, if a fair number of rounds gets there.
Document ease(const Document &document, GroupKey key, const GroupEdit &edit, const auto &fails)
{
    Document eased = document;
    for (int round = 0; round < 24; ++round) {
        eased = editGroup(std::move(eased), key, edit);
        if (std::ranges::none_of(rehearseGroup(eased, key), fails))
            return eased;
    }
    return document;
}

Document scaleIntoRange(const Document &document, GroupKey key)
{
    return editGroup(document, key, [&](Group group) {
        for (const OutputRecord &record : rehearseGroup(document, key)) {
            float &scale = group.outputs[record.output].scale;
            if (clips(record.peakPercent.size))
                scale = withDigits(scale * 100 / record.peakPercent.size, 4);
        }
        return group;
    });
}

Document weakenInputs(const Document &document, GroupKey key)
{
    const auto weaken = [](Group group) {
        for (Input &input : group.inputs)
            input.weight = withDigits(input.weight * 0.85f, 3);
        return group;
    };
    return ease(document, key, weaken,
                [](const OutputRecord &record) { return record.bend.size > 0.9f * overTheTop; });
}

Document lowerMobility(const Document &document, GroupKey key)
{
    const auto damp = [](Group group) {
        for (Segment &segment : group.segments)
            segment = Reshape{.damping = 0.3f}.of(segment);
        return group;
    };
    return ease(document, key, damp,
                [](const OutputRecord &record) { return record.lastingSwing.size > 0.02f; });
}

/// Only if that leaves no other group reading a later one.
Document moveBelowDrivers(const Document &document, GroupKey key)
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
            return document;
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

std::optional<Fix> fixFor(const Finding &finding, const Document &document)
{
    const std::string_view code = finding.diagnostic.message.code;
    if (document.fps == unlimitedFps && (code == "no-fps" || code == "rate-dependent"))
        return Fix{FURIKO_TEXT("Set 60 fps"), [](const Document &d) { return setFps(d, assumedFps); }};
    if (!finding.group)
        return std::nullopt;

    const GroupKey key = *finding.group;
    const Group &group = *document.find(key)->group;
    const auto onGroup = [key](const char *label, Document (*edit)(const Document &, GroupKey)) {
        return Fix{label, [=](const Document &d) { return edit(d, key); }};
    };
    if (code == "clips")
        return onGroup(FURIKO_TEXT("Scale to Fit"), scaleIntoRange);
    if (code == "over-the-top")
        return onGroup(FURIKO_TEXT("Weaken Inputs"), weakenInputs);
    if (code == "never-settles")
        return onGroup(FURIKO_TEXT("Lower Mobility"), lowerMobility);
    if (code == "reads-later-group" && moveBelowDrivers(document, key) != document)
        return onGroup(FURIKO_TEXT("Move Below It"), moveBelowDrivers);
    if (code == "duplicate-id") {
        return onGroup(FURIKO_TEXT("Give It a New Id"), [](const Document &d, GroupKey own) {
            return editGroup(d, own, [&](Group renamed) {
                renamed.id = freeCustomId(d);
                return renamed;
            });
        });
    }
    if (code == "translation-output")
        return outputsFix(FURIKO_TEXT("Make It Angle"), key,
                          [](const Group &, Output &output) { output.type = Channel::Angle; });
    if (code == "vertex-out-of-range" && !group.segments.empty()) {
        return outputsFix(FURIKO_TEXT("Read the Tip"), key, [](const Group &own, Output &output) {
            output.vertex = own.hasSegment(output.vertex) ? output.vertex : own.segmentCount();
        });
    }
    if (code == "overwrites-output") {
        return outputsFix(FURIKO_TEXT("Blend at 50%"), key,
                          [parameter = finding.diagnostic.arguments.front()](const Group &, Output &output) {
                              output.weight = output.parameter == parameter ? 50 : output.weight;
                          });
    }
    if (code == "never-moves" && group.outputs[*finding.output].scale == 0) {
        return Fix{FURIKO_TEXT("Fit Its Scale"), [key, index = *finding.output](const Document &d) {
                       const float scale = fitToTestMotion(d, key).find(key)->group->outputs[index].scale;
                       return editGroup(d, key, [&](Group own) {
                           return changeOutput(std::move(own), index,
                                               [&](Output &output) { output.scale = scale; });
                       });
                   }};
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
