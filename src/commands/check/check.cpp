#include "furiko/commands/check_commands.h"

#include "furiko/check/delivery.h"
#include "furiko/storage/user_settings.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message noSuchFinding{Severity::Error, "unknown-finding",
                                FURIKO_TEXT("the check has no such finding now; run it again")};
constexpr Message noFixOffered{Severity::Error, "no-fix",
                               FURIKO_TEXT("no fix for that would do more good than harm")};
constexpr Message errorNotIntended{Severity::Error, "not-intended",
                                   FURIKO_TEXT("an error cannot be marked as intended")};

void listTarget(FieldList &fields, SetTarget &wish)
{
    fields("target", wish.target, "vts is VTube Studio").oneOf(deliveryTargetNames).words.emplace_back("any");
    fields("core_version", wish.coreVersion, "Of Cubism Core, such as 4.2. With 0, Core 5 is assumed")
        .within(0, Delivery::newestCore);
}

Document withTargetOf(Document document, const SetTarget &wish)
{
    if (wish.coreVersion.value_or(0) != 0)
        field::checkNumber(*wish.coreVersion,
                           Field{"core_version"}.within(Delivery::oldestCore, Delivery::newestCore));
    change(document.delivery, [&](Delivery &delivery) {
        if (wish.target)
            delivery.target = wish.target == SetTarget::any ? std::nullopt : wish.target;
        if (wish.coreVersion)
            delivery.coreVersion = wish.coreVersion == 0 ? std::nullopt : wish.coreVersion;
    });
    return document;
}

/// Checks the document, and returns the findings that are chosen.
Findings chosenFindings(const Call &call, const FindingChoice &choice)
{
    Findings findings = checkReportOf(call.document, userCoreLibrary(), call.progress).findings;
    std::erase_if(findings, [&](const Finding &finding) {
        return finding.code() != choice.code || (choice.group && finding.group != choice.group)
               || choice.subject.value_or(finding.subject) != finding.subject
               || choice.severity.value_or(finding.severity()) != finding.severity();
    });
    return findings.empty() ? throw Error({noSuchFinding}) : findings;
}

/// Stands for a finding or a cause in the schema, which lists only the fields that both have.
struct Told {
};

void listFields(FieldList &fields, Told &)
{
    for (const char *name : {"severity*", "code*", "message*"})
        fields.computed<std::string>(name);
}

/// docs/command-line.md promises this shape.
Json checkJson(const CheckReport &report)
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

} // namespace

static void listFields(FieldList &fields, FindingChoice &choice)
{
    fields("code*", choice.code);
    fields("id", choice.group, "The group's id, or #3 for the third");
    fields("subject", choice.subject);
    fields("severity", choice.severity).oneOf({"notice", "warning", "error"});
}

FindingChoice FindingChoice::of(const Finding &finding)
{
    return {std::string(finding.code()), finding.group,
            finding.subject.empty() ? std::nullopt : std::optional(finding.subject)};
}

void Check::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, CheckReport &report) {
        result.computed<std::vector<Told>>("findings*", {},
                                           "Each has a member finding, which names it to check_fix and "
                                           "check_intend, and fix if one is offered");
        result.computed<std::vector<Told>>("causes*");
        result.computed<AnyObject>("", [&] {
            Json json = checkJson(report);
            for (int i = 0; const Finding &finding : report.findings)
                json["findings"][i++]["finding"] =
                    field::write(FindingChoice::of(finding), {.context = {&report.document}});
            return json;
        });
    };
    fields.declare(this, "check", FURIKO_TEXT("Check"), Reads | Slow | FollowsFiles,
                   "Find what will go wrong where the model is going: in its swing, its wiring and each of "
                   "its files. The worst comes first. causes tells each kind once. If the user has chosen a "
                   "Cubism Core library, the moc3 is tried in it too.",
                   listReport);
    listTarget(fields, target);
}

Result<Change> Check::run(const Call &call, CheckReport &report) const
{
    report = checkReportOf(withTargetOf(call.document, target), coreLibrary.value_or(userCoreLibrary()),
                           call.progress);
    if (opened)
        report.findings = withOpeningNotes(std::move(report.findings), *opened);
    if (triesFixes)
        report.offers = offersFor(report.findings, report.document, call.progress);
    return {};
}

void SetTarget::define(CommandFields &fields)
{
    fields.declare(
        this, "check_target", FURIKO_TEXT("Change the Target"), Edits,
        "Say where the model is going. The project keeps that, and the check and the export go by it.");
    listTarget(fields, *this);
}

Result<Change> SetTarget::run(const Call &call) const
{
    return stepTo(withTargetOf(call.document, *this));
}

void FixFindings::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, int &fixed) { result("fixed", fixed); };
    fields.declare(
        this, "check_fix", FURIKO_TEXT("Fix"), Edits | Slow | FollowsFiles,
        "Apply the fix that check offers for a finding; or, given only a code, for each of that code.",
        listReport);
    listFields(fields, findings);
}

Result<Change> FixFindings::run(const Call &call, int &fixed) const
{
    Findings chosen = chosenFindings(call, findings);
    std::ranges::stable_sort(chosen, std::greater(), &Finding::output); // A fix may remove an output.
    Document next = call.document;
    std::optional<Phrase> label;
    for (const Finding &finding : chosen) {
        const std::optional<Offer> offer =
            finding.isIntended ? std::nullopt : offerFor(finding, next, call.progress);
        if (!offer || (offer->fix.isOneByOne && chosen.size() > 1))
            continue;
        next = offer->tried ? *offer->tried : orThrow(offer->fix.run(next, call.progress));
        label = ++fixed > 1 ? Phrase(FURIKO_TEXT("%1, %2 times"), {offer->fix.label, std::to_string(fixed)})
                : finding.group ? about(call, {&*finding.group, 1}, offer->fix.label)
                                : offer->fix.label;
    }
    return label ? stepTo(std::move(next), label) : refuse(noFixOffered);
}

void RepairFiles::define(CommandFields &fields)
{
    fields.declare(this, "check_repair", FURIKO_TEXT("Repair the Files"), Edits | Slow | FollowsFiles,
                   "Apply every fix that changes no movement: counts, the order of curves, JSON that "
                   "runtimes drop, file names, and the moc3's version.");
}

Result<Change> RepairFiles::run(const Call &call) const
{
    return stepTo(repaired(call.document, call.notes), FURIKO_TEXT("Repair the Files"));
}

void MarkIntended::define(CommandFields &fields)
{
    fields.declare(this, "check_intend", FURIKO_TEXT("Mark as Intended"), Edits | Slow | FollowsFiles,
                   "Mark a finding as intended, or each of a code, so that causes leaves it out from now on. "
                   "An error cannot be.");
    listFields(fields, findings);
    fields("intended", isIntended, "False takes the mark away");
}

Result<Change> MarkIntended::run(const Call &call) const
{
    Delivery delivery = *call.document.delivery;
    for (const Finding &finding : chosenFindings(call, findings)) {
        if (isIntended && finding.severity() == Severity::Error)
            return refuse(errorNotIntended);
        if (isIntended && std::ssize(delivery.intended) < Delivery::intendedLimit)
            delivery.intended.insert(finding.key());
        else
            delivery.intended.erase(finding.key());
    }
    Document next = call.document;
    next.delivery = std::move(delivery);
    return stepTo(std::move(next),
                  isIntended ? FURIKO_TEXT("Mark as Intended") : FURIKO_TEXT("Mark as Not Intended"));
}

} // namespace furiko
