#include "swing_check.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/tuning/group_with_upstream.h"
#include "model_checks.h"

#include "furiko/physics/engine.h"
#include "furiko/playback/document_scene.h"
#include <ranges>
#include <set>

namespace furiko {

namespace {

constexpr Message outputClips{Severity::Notice, "clips",
                              FURIKO_TEXT("%1 reaches %2% and sticks at its end for %3 s")};
constexpr Message loopsOver{Severity::Warning, "over-the-top",
                            FURIKO_TEXT("it loops over the top, so %1 jumps from end to end")};
constexpr Message neverSettles{
    Severity::Warning, "never-settles",
    FURIKO_TEXT("%1 still swings by %2% of its range %3 s after the motion has ended")};
constexpr Message neverMoves{Severity::Warning, "never-moves",
                             FURIKO_TEXT("%1 stays still, whichever of its inputs moves")};
// Riggers set a scale of 0 on purpose, to switch an output off.
constexpr Message scaleIsZero{Severity::Notice, "never-moves",
                              FURIKO_TEXT("%1 has scale 0, so it stays still")};
constexpr Message dependsOnRate{Severity::Notice, "rate-dependent",
                                FURIKO_TEXT("%1 differs by %2% from one display's rate to another")};

// Findings start at these limits. Riggers let a hard pull touch the ends, so a slight clip is no finding.
constexpr float clipPercent = 180;
constexpr float longClipPercent = 130;
constexpr float clipSeconds = 0.35f;
constexpr float lastingShare = 0.1f;
constexpr float stillShare = 0.002f;
constexpr float rateShare = 0.35f;

std::string percentText(float share)
{
    return formatFixed(std::min(share, 1e4f) * 100, 0);
}

/// The test motions move inputs together, where two may cancel, and only one way, where a default may leave
/// no room.
bool movesUnderOneInput(const GroupWithUpstream &chain, const Output &output)
{
    constexpr int heldFrames = 45;
    constexpr float frameSeconds = 1.0f / 60;
    const ParameterTable &table = chain.table();
    const Parameter &moved = *table.find(output.parameter);
    const std::vector<float> defaults = table.defaultPose();
    for (int input = 0; input < table.size(); ++input) {
        if (std::ranges::none_of(chain.groups(),
                                 [&](const Group *group) { return group->reads(table[input].id); }))
            continue;
        for (const float end : {table[input].minimum, table[input].maximum}) {
            Engine engine(chain.groups(), table, chain.fps);
            const auto value = [&] {
                return moved.clamped(engine.bend(chain.index(), output.vertex) * output.gain());
            };
            std::vector<float> pose = defaults;
            engine.stabilize(pose);
            const float rest = value();
            for (int frame = 0; frame < 2 * heldFrames; ++frame) {
                pose = defaults;
                pose[input] = frame < heldFrames ? end : defaults[input];
                engine.play(pose, frameSeconds);
                if (std::abs(value() - rest) >= stillShare * moved.halfRange())
                    return true;
            }
        }
    }
    return false;
}

void checkOutputRecord(const OutputRecord &record, const Scene &scene, const std::function<bool()> &canMove,
                       Findings &findings)
{
    const Scene::Entry &entry = scene.groups[record.group];
    const Output &output = entry.group->outputs[record.output];
    const auto add = [&](const Message &message, const OutputRecord::Worst &worst, float threshold,
                         std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), scene.parameters->find(output.parameter)->label());
        findings.push_back({{message, std::move(arguments)},
                            entry.key,
                            record.output,
                            worst.moment,
                            worst.size / threshold,
                            message != neverMoves ? ""
                            : output.scale == 0   ? output.parameter
                                                  : output.parameter + ", with a scale"});
    };

    if (output.scale == 0)
        return add(scaleIsZero, {}, 1, {});
    if (record.bend.size > overTheTop) // Looping explains all else that it does.
        return add(loopsOver, record.bend, overTheTop / 10, {});
    if (record.travel < stillShare && !canMove())
        add(neverMoves, {}, 1, {});
    else if (record.peakPercent.size
             > (record.pinnedSeconds.size > clipSeconds ? longClipPercent : clipPercent))
        add(outputClips, record.peakPercent, clipPercent,
            {percentText(record.peakPercent.size / 100), formatFixed(record.pinnedSeconds.size, 2)});
    if (record.lastingSwing.size > lastingShare)
        add(neverSettles, record.lastingSwing, lastingShare,
            {percentText(record.lastingSwing.size / 2), std::to_string(settlingSeconds)});
    // With no rate set, no-fps says it for the whole rig.
    if (record.rateError.size > rateShare && scene.fps != unlimitedFps)
        add(dependsOnRate, record.rateError, rateShare, {percentText(record.rateError.size)});
}

SwingCheck checkScene(const Document &document, Scene scene, Progress &progress)
{
    const Status status(document);
    SwingCheck check{std::move(scene)};
    check.records = simulateTakes(check.scene, takesToSimulate(document), progress);
    Findings all;
    for (const OutputRecord &record : check.records) {
        const Scene::Entry &entry = check.scene.groups[record.group];
        progress.stopIfCancelled();
        checkOutputRecord(
            record, check.scene,
            [&] {
                return movesUnderOneInput(GroupWithUpstream(document, status, entry.key),
                                          entry.group->outputs[record.output]);
            },
            all);
    }
    checkTracking(*document.delivery, check.scene, check.records, all);
    std::ranges::stable_sort(all, std::greater(), &Finding::size);

    // A fault of a whole pendulum is reported for its worst output.
    std::set<FindingKey> told;
    std::ranges::copy_if(all, std::back_inserter(check.findings),
                         [&](const Finding &finding) { return told.insert(finding.key()).second; });
    return check;
}

} // namespace

SwingCheck checkSwing(const Document &document, Progress &progress)
{
    return checkScene(document, sceneOf(document, Status(document)), progress);
}

SwingCheck checkSwingAround(const Document &document, GroupKey key, Progress &progress)
{
    Scene scene = sceneOf(document, Status(document));
    std::set<GroupKey> related{key};
    std::set<std::string> driven;
    for (const Scene::Entry &entry : scene.groups) {
        if (entry.key == key || std::ranges::any_of(entry.group->inputs, [&](const Input &input) {
                return driven.contains(input.parameter);
            })) {
            related.insert(entry.key);
            std::ranges::transform(entry.group->outputs, std::inserter(driven, driven.end()),
                                   &Output::parameter);
        }
    }
    std::set<std::string> read;
    for (const Scene::Entry &entry : std::views::reverse(scene.groups)) {
        if (related.contains(entry.key)
            || std::ranges::any_of(entry.group->outputs,
                                   [&](const Output &output) { return read.contains(output.parameter); })) {
            related.insert(entry.key);
            std::ranges::transform(entry.group->inputs, std::inserter(read, read.end()), &Input::parameter);
        }
    }
    std::erase_if(scene.groups, [&](const Scene::Entry &entry) { return !related.contains(entry.key); });
    return checkScene(document, std::move(scene), progress);
}

} // namespace furiko
