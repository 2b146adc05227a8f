#include "fixes/candidates.h"
#include "furiko/check/delivery.h"
#include "furiko/check/wiring.h"
#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/document/kinds.h"
#include "model_checks.h"
#include "picture_check.h"
#include "swing_check.h"

namespace furiko {

namespace {

constexpr Message wasRepaired{Severity::Notice, "repaired", FURIKO_TEXT("repaired")};

constexpr Message notRepaired{Severity::Warning, "not-repaired", FURIKO_TEXT("a file could not be repaired")};

constexpr float visibleTravel = 0.05f; // Half ranges.
constexpr float leastSwingLeft = 0.5f;

/// Holds the part of the check that a fix of the physics can change.
struct Trial {
    Trial(const Document &document, const Finding &about, Progress &progress)
    {
        const SwingCheck swing =
            about.group ? checkSwingAround(document, *about.group, progress) : SwingCheck();
        Findings findings = checkDocument(document);
        checkOutputs(document, findings);
        findings.insert(findings.end(), swing.findings.begin(), swing.findings.end());
        std::ranges::transform(findings, std::inserter(found, found.end()), &Finding::key);
        for (const OutputRecord &record : swing.records) {
            const Scene::Entry &entry = swing.scene.groups[record.group];
            records.emplace(std::pair(entry.key, entry.group->outputs[record.output].parameter), record);
        }
    }

    std::set<FindingKey> found;
    std::map<std::pair<GroupKey, std::string>, OutputRecord> records;
};

std::optional<Phrase> effectOn(const Finding &finding, const Document &document, const Trial &before,
                               const Trial &after)
{
    const auto output =
        finding.output ? std::pair(*finding.group,
                                   document.find(*finding.group)->group->outputs[*finding.output].parameter)
                       : std::pair<GroupKey, std::string>();
    if (!before.records.contains(output) || !after.records.contains(output))
        return std::nullopt;
    const auto figures = [&](const char *text, OutputRecord::Worst OutputRecord::*measure, float unit) {
        const auto of = [&](const Trial &trial) {
            return formatFixed(std::min((trial.records.at(output).*measure).size * unit, 1e6f), 0);
        };
        return Phrase(text, {of(before), of(after)});
    };
    if (finding.code() == "over-the-top")
        return figures(FURIKO_TEXT("widest bend %1° → %2°"), &OutputRecord::bend, degrees(1));
    if (finding.code() == "never-settles")
        return figures(FURIKO_TEXT("lasting swing %1% → %2%"), &OutputRecord::lastingSwing, 50);
    return figures(FURIKO_TEXT("peak %1% → %2%"), &OutputRecord::peakPercent, 1);
}

} // namespace

std::optional<Fix> fixFor(const Finding &finding, const Document &document)
{
    if (std::optional<Fix> bake = bakeFixFor(finding))
        return bake;
    if (std::optional<Fix> seen = pictureFixFor(finding))
        return seen;
    std::optional<Fix> fix = physicsFixFor(finding, document);
    return fix || !document.loadedModel() ? fix : modelFixFor(finding, document);
}

std::optional<Offer> offerFor(const Finding &finding, const Document &document, Progress &progress)
{
    std::optional<Fix> fix = fixFor(finding, document);
    if (!fix || fix->kind != Fix::Trial)
        return fix ? std::optional(Offer{std::move(*fix)}) : std::nullopt;
    Result<Document> tried = fix->apply(document);
    if (!tried || (finding.group && breaksLock(*tried, document, *finding.group)))
        return std::nullopt;
    if (pictureFixFor(finding))
        return Offer{std::move(*fix), std::move(*tried)};

    Progress unwatched;
    progress.stopIfCancelled();
    const Trial before(document, finding, unwatched);
    const Trial after(*tried, finding, unwatched);
    if (!before.found.contains(finding.key()) || after.found.contains(finding.key())
        || !std::ranges::includes(before.found, after.found))
        return std::nullopt;
    for (const auto &[output, record] : after.records) {
        if (const auto old = before.records.find(output);
            old != before.records.end() && old->second.travel > visibleTravel
            && record.travel < leastSwingLeft * old->second.travel)
            return std::nullopt;
    }
    fix->effect = effectOn(finding, document, before, after);
    return Offer{std::move(*fix), std::move(*tried)};
}

std::vector<std::optional<Offer>> offersFor(const Findings &findings, const Document &document,
                                            Progress &progress)
{
    constexpr int mostTried = 300;
    std::vector<std::optional<Offer>> offers(findings.size());
    forEachInParallel(static_cast<int>(findings.size()), [&](int i, int) {
        if (!findings[i].isIntended && (i < mostTried || !findings[i].group))
            offers[i] = offerFor(findings[i], document, progress);
    });
    return offers;
}

Document repaired(Document document, Diagnostics &notes)
{
    for (const Finding &finding : checkWithoutPlaying(document)) {
        const std::optional<Fix> fix =
            finding.isIntended || finding.group ? std::nullopt : fixFor(finding, document);
        if (!fix || fix->kind != Fix::Repair)
            continue;
        Result<Document> next = fix->apply(document);
        notes.push_back(next ? Diagnostic{wasRepaired, {}, {}, {finding.diagnostic}}
                             : Diagnostic{notRepaired, {}, {}, {next.error()}});
        if (next)
            document = std::move(*next);
    }
    return document;
}

} // namespace furiko
