#include "furiko/check/finding.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

struct Plural {
    std::string_view code;
    const char *text;
    std::optional<Severity> severity;
};

constexpr std::array plurals{
    Plural{"never-moves", FURIKO_TEXT("%1 outputs have scale 0, so they stay still"), Severity::Notice},
    Plural{"never-moves", FURIKO_TEXT("%1 outputs stay still, whichever of their inputs moves")},
    Plural{"clips", FURIKO_TEXT("%1 groups swing far past the ends of their parameters, and stick there")},
    Plural{"over-the-top", FURIKO_TEXT("%1 groups loop over the top, so their outputs jump from end to end")},
    Plural{"never-settles", FURIKO_TEXT("%1 groups go on swinging long after the motion has ended")},
    Plural{"covers-region", FURIKO_TEXT("%1 swings come to cover a region that is to be kept clear")},
    Plural{"folds-mesh", FURIKO_TEXT("%1 groups fold a mesh over itself")},
    Plural{"too-small", FURIKO_TEXT("%1 groups swing too little to be seen")},
    Plural{"rate-dependent", FURIKO_TEXT("%1 groups swing differently on a slow or uneven display")},
    Plural{"shapes-nothing", FURIKO_TEXT("%1 outputs shape no mesh, and no group reads them")},
    Plural{"overrides-tracking", FURIKO_TEXT("%1 outputs override a parameter that face tracking sets")},
    Plural{"overrides-motion",
           FURIKO_TEXT("%1 outputs override a parameter that a motion or an expression sets")},
    Plural{"overwrites-output", FURIKO_TEXT("%1 outputs wipe out what an earlier group writes")},
    Plural{"shared-output", FURIKO_TEXT("%1 outputs blend into what an earlier group writes")},
    Plural{"reads-later-group",
           FURIKO_TEXT("%1 inputs are driven later in the list, so they miss that swing")},
    Plural{"missing-parameter", FURIKO_TEXT("%1 groups name a parameter that the model lacks")},
    Plural{"missing-id",
           FURIKO_TEXT("%1 things name ids that the model lacks, and nothing happens for those")},
    Plural{"wrong-count",
           FURIKO_TEXT("%1 files have wrong counts in Meta, for which a runtime refuses them or crashes")},
    Plural{"one-point-curve",
           FURIKO_TEXT("%1 motions have a curve of a single point, which runtimes misread")},
    Plural{"rests-off-default", FURIKO_TEXT("%1 outputs rest far from the default of their parameter")},
    Plural{"idle-holds-mouth", FURIKO_TEXT("%1 curves of idle motions keep the mouth from shutting")},
    Plural{
        "part-without-pose",
        FURIKO_TEXT(
            "%1 parts are faded by motions, which the native and web runtimes do only through a pose3.json")},
    Plural{"vts-file-missing", FURIKO_TEXT("%1 files that VTube Studio's settings name are missing")},
    Plural{"curve-order",
           FURIKO_TEXT("%1 motions have their curves out of order, so only some of them play")},
    Plural{"stale-bake", FURIKO_TEXT("%1 simulations have changed since they were baked")},
    Plural{"sound-missing", FURIKO_TEXT("%1 sounds are missing")},
    Plural{"motion-unreadable", FURIKO_TEXT("%1 motions are missing or damaged, and never play")},
    Plural{"texture-unreadable", FURIKO_TEXT("%1 textures are missing or damaged")},
    Plural{"empty-group", FURIKO_TEXT("the EyeBlink and LipSync groups are empty, so the model neither "
                                      "blinks nor moves its lips by itself")},
};

Diagnostic summaryOfMany(const Diagnostic &first, std::size_t count)
{
    const auto plural = std::ranges::find_if(plurals, [&](const Plural &candidate) {
        return candidate.code == first.message.code
               && candidate.severity.value_or(first.message.severity) == first.message.severity;
    });
    if (plural != plurals.end())
        return {{first.message.severity, first.message.code, plural->text}, {std::to_string(count)}};
    return {{first.message.severity, first.message.code, FURIKO_TEXT("%1 findings like this one")},
            {std::to_string(count)},
            {},
            {first}};
}

} // namespace

Diagnostic withGroupName(const Finding &finding, const Document &document)
{
    const GroupEntry *entry = finding.group ? document.find(*finding.group) : nullptr;
    if (!entry)
        return finding.diagnostic;
    const Message &message = finding.diagnostic.message;
    return {{message.severity, message.code, FURIKO_TEXT("group “%1”")},
            {entry->group->label()},
            {},
            {finding.diagnostic}};
}

std::vector<Cause> causesOf(const Findings &findings, const Document &document, bool intended)
{
    std::vector<Cause> causes;
    for (int i = 0; i < std::ssize(findings); ++i) {
        const Finding &finding = findings[i];
        if (finding.isIntended != intended)
            continue;
        const auto same = std::ranges::find_if(causes, [&](const Cause &cause) {
            return cause.summary.message == finding.diagnostic.message
                   && cause.summary.message.severity == finding.severity();
        });
        (same != causes.end() ? *same : causes.emplace_back(Cause{withGroupName(finding, document)}))
            .findings.push_back(i);
    }
    for (Cause &cause : causes) {
        if (cause.findings.size() > 1)
            cause.summary = summaryOfMany(cause.summary, cause.findings.size());
    }
    return causes;
}

} // namespace furiko
