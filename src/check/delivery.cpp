#include "furiko/check/delivery.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/rig/influence.h"
#include "take_simulation.h"

#include <set>
#include <unordered_set>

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
                             FURIKO_TEXT("%1 does not move in any take or test motion")};
constexpr Message dependsOnRate{Severity::Warning, "rate-dependent",
                                FURIKO_TEXT("%1 differs by %2% from one display's rate to another")};
constexpr Message shapesNothing{Severity::Notice, "shapes-nothing",
                                FURIKO_TEXT("%1 shapes no mesh, and no group reads it")};

// Where each starts to matter. Riggers let a hard pull touch the ends on purpose, so a slight clip is no
// finding.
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

void judge(const OutputRecord &record, const Scene &scene, std::vector<Finding> &findings)
{
    const Scene::Entry &entry = scene.groups[record.group];
    const std::string &label = scene.parameters->find(entry.group->outputs[record.output].parameter)->label();
    const auto add = [&](const Message &message, const OutputRecord::Worst &worst, float threshold,
                         std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), label);
        findings.push_back({{message, std::move(arguments)},
                            entry.key,
                            record.output,
                            worst.moment,
                            worst.size / threshold});
    };

    // Looping explains all else that it does.
    if (record.bend.size > overTheTop) {
        add(loopsOver, record.bend, overTheTop / 10, {});
        return;
    }
    if (record.travel < stillShare)
        add(neverMoves, {}, 1, {});
    else if (record.peakPercent.size
             > (record.pinnedSeconds.size > clipSeconds ? longClipPercent : clipPercent))
        add(outputClips, record.peakPercent, clipPercent,
            {percentText(record.peakPercent.size / 100), formatFixed(record.pinnedSeconds.size, 2)});
    if (record.lastingSwing.size > lastingShare)
        add(neverSettles, record.lastingSwing, lastingShare,
            {percentText(record.lastingSwing.size / 2), std::to_string(settlingSeconds)});
    if (record.rateError.size > rateShare)
        add(dependsOnRate, record.rateError, rateShare, {percentText(record.rateError.size)});
}

void findIdleOutputs(const Scene &scene, std::vector<Finding> &findings)
{
    const Influence influence(*(*scene.model)->rig);
    std::unordered_set<std::string_view> read;
    for (const Scene::Entry &entry : scene.groups) {
        for (const Input &input : entry.group->inputs)
            read.insert(input.parameter);
    }
    for (const Scene::Entry &entry : scene.groups) {
        for (int i = 0; i < std::ssize(entry.group->outputs); ++i) {
            const std::string &id = entry.group->outputs[i].parameter;
            const int parameter = *scene.parameters->indexOf(id);
            if (!read.contains(id) && influence.meshesOf(parameter).empty())
                findings.push_back({{shapesNothing, {(*scene.parameters)[parameter].label()}}, entry.key, i});
        }
    }
}

} // namespace

std::vector<Finding> checkDelivery(const Document &document, Progress &progress)
{
    const Scene scene = sceneOf(document, Status(document));
    std::vector<Finding> played;
    for (const OutputRecord &record : simulateTakes(scene, takesToSimulate(document), progress))
        judge(record, scene, played);
    std::ranges::stable_sort(played, std::greater(), &Finding::size);

    // One cause is told once: by its worst output in each group, or in the whole rig if no rate is set.
    std::vector<Finding> findings = checkDocument(document);
    std::set<std::pair<std::string_view, std::optional<GroupKey>>> told;
    for (Finding &finding : played) {
        const Message &message = finding.diagnostic.message;
        const bool isRigWide = message == dependsOnRate && document.fps == unlimitedFps;
        if (message == neverMoves
            || told.emplace(message.code, isRigWide ? std::nullopt : finding.group).second)
            findings.push_back(std::move(finding));
    }
    if (scene.model)
        findIdleOutputs(scene, findings);
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding &f) { return f.diagnostic.message.severity; });
    return findings;
}

std::vector<Finding> checkOpened(const Opened &opened, Progress &progress)
{
    std::vector<Finding> findings;
    for (const Diagnostic &note : opened.notes)
        findings.push_back({note});
    for (Finding &finding : checkDelivery(opened.document, progress))
        findings.push_back(std::move(finding));
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding &f) { return f.diagnostic.message.severity; });
    return findings;
}

} // namespace furiko
