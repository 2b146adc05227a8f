#include "furiko/commands/check_report.h"

#include "furiko/check/delivery.h"
#include "furiko/commands/reports.h"
#include "furiko/core/text.h"
#include "furiko/document/step_labels.h"
#include "furiko/formats/project/group_json.h"

#include "furiko/model/motion.h"
#include <nlohmann/json.hpp>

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

Json findingArguments(const Document &document, const Finding &finding)
{
    Json json{{"code", finding.code()}};
    if (finding.group)
        json["id"] = groupNumber(document, *finding.group);
    if (!finding.subject.empty())
        json["subject"] = finding.subject;
    return json;
}

Json toJson(const CheckReport &report)
{
    const Document &document = report.document;
    Json json{{"findings", Json::array()}, {"causes", Json::array()}};
    for (std::size_t i = 0; i < report.findings.size(); ++i) {
        const Finding &finding = report.findings[i];
        Json &entry = json["findings"].emplace_back(
            Json{{"severity", severityName(finding.severity())}, {"code", finding.code()}});
        if (finding.group)
            entry["group"] = document.find(*finding.group)->group->id;
        entry["message"] = describe(withGroupName(finding, document));
        if (finding.moment)
            entry.update(
                {{"take", finding.moment->take->name}, {"time", toJson(rounded(finding.moment->time, 2))}});
        if (finding.isIntended)
            entry["intended"] = true;

        if (i < report.offers.size() && report.offers[i])
            entry["fix"] = {{"label", report.offers[i]->fix.label},
                            {"change", describe(beforeAndAfter(*report.offers[i], document))}};
    }
    for (const Cause &cause : causesOf(report.findings, document)) {
        const Message &message = cause.summary.message;
        json["causes"].push_back({{"severity", severityName(message.severity)},
                                  {"code", message.code},
                                  {"count", cause.findings.size()},
                                  {"message", describe(cause.summary)}});
    }
    if (const std::optional<CoreProof> &proof = report.proof)
        json["core"] = {{"version", proof->version},
                        {"poses", proof->poseCount},
                        {"worst_pixels", toJson(proof->worstDistance)},
                        {"worst_opacity", toJson(proof->worstOpacityGap)}};
    return json;
}

} // namespace furiko
