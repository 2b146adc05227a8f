#include "furiko/check/report.h"

#include "furiko/check/delivery.h"
#include "furiko/core/text.h"
#include "furiko/document/step_labels.h"

#include "furiko/model/motion.h"

namespace furiko {

namespace {

constexpr Message notProved{Severity::Warning, "core-unusable",
                            FURIKO_TEXT("the model was not tried in Cubism Core")};

} // namespace

CheckReport checkReportOf(Document document, const std::filesystem::path &coreLibrary, Progress &progress)
{
    CheckReport report;
    if (!coreLibrary.empty() && document.loadedModel()) {
        try {
            OfficialCore core(coreLibrary);

            report.proof = proveWith(core, document, progress);
            report.findings.push_back(report.proof->finding);
        } catch (const Error &error) {
            report.findings.push_back({{notProved, {}, {}, {error.diagnostic()}}});
        }
    }
    std::ranges::move(checkDelivery(document, progress), std::back_inserter(report.findings));
    // A Core cannot be held to poses for which there is no one right answer.
    if (report.proof && report.findings.front().code() == "core-differs"
        && report.findings.front().severity() == Severity::Warning
        && std::ranges::count(report.findings, "runtimes-differ", &Finding::code) > 0)
        report.findings.front().diagnostic.message.severity = Severity::Notice;
    report.findings = ranked(std::move(report.findings), *document.delivery);
    report.document = std::move(document);
    return report;
}

Phrase beforeAndAfter(const Offer &offer, const Document &document)
{
    if (!offer.tried)
        return offer.fix.effect.value_or(offer.fix.label);
    const Phrase change = labelOfChange(document, *offer.tried, offer.fix.label);
    return offer.fix.effect ? Phrase(FURIKO_TEXT("%1, %2"), {change, *offer.fix.effect}) : change;
}

} // namespace furiko
