#include "arguments/arguments.h"
#include "furiko/check/delivery.h"
#include "furiko/commands/check_report.h"
#include "furiko/storage/user_settings.h"

namespace furiko {

namespace {

constexpr Message noSuchFinding{Severity::Error, "unknown-finding",
                                FURIKO_TEXT("the check has no such finding now; run it again")};
constexpr Message noFixOffered{Severity::Error, "no-fix",
                               FURIKO_TEXT("no fix for that would do more good than harm")};
constexpr Message errorNotIntended{Severity::Error, "not-intended",
                                   FURIKO_TEXT("an error cannot be marked as intended")};

Json targetSchema()
{
    std::vector<std::string_view> targets(deliveryTargetNames.begin(), deliveryTargetNames.end());
    targets.emplace_back("any");
    return object({{"target", choice("vts is VTube Studio", targets)},
                   {"core_version", number("Of Cubism Core, such as 4.2. With 0, Core 5 is assumed", 0,
                                           Delivery::newestCore)}});
}

Document withTargetOf(const Call &call)
{
    Document document = call.document;
    change(document.delivery, [&](Delivery &delivery) {
        if (const std::optional<JsonNode> target = call.arguments.find("target")) {
            const std::optional<int> known = target->findChoice(deliveryTargetNames);
            delivery.target = known ? std::optional(static_cast<DeliveryTarget>(*known)) : std::nullopt;
        }
        if (const std::optional<JsonNode> version = call.arguments.find("core_version"))
            delivery.coreVersion =
                version->toFloat() == 0
                    ? std::nullopt
                    : std::optional(version->toFloat(Delivery::oldestCore, Delivery::newestCore));
    });
    return document;
}

Json findingSchema(Members more = {})
{
    more.insert(more.begin(),
                {{"code*", text()},
                 {"id", groupIdSchema()},
                 {"subject", text()},
                 {"severity", choice({}, std::array<std::string_view, 3>{"notice", "warning", "error"})}});
    return object(more);
}

/// Those that the arguments mean, and the document that they are about.
CheckReport meantFindings(const Call &call)
{
    CheckReport report = checkReportOf(call.document, userCoreLibrary(), call.progress);
    const JsonNode &arguments = call.arguments;
    std::erase_if(report.findings, [&](const Finding &finding) {
        const std::string severity(severityName(finding.severity()));
        return finding.code() != arguments["code"].toText()
               || (arguments.find("id") && finding.group != groupArgument(call))
               || arguments.textOr("subject", finding.subject) != finding.subject
               || arguments.textOr("severity", severity) != severity;
    });
    if (report.findings.empty())
        throw Error({noSuchFinding});
    return report;
}

Result<Outcome> runCheck(const Call &call)
{
    CheckReport report = checkReportOf(withTargetOf(call), userCoreLibrary(), call.progress);
    report.offers = offersFor(report.findings, report.document, call.progress);
    Json json = toJson(report);
    for (std::size_t i = 0; i < report.findings.size(); ++i)
        json["findings"][i]["finding"] = findingArguments(report.document, report.findings[i]);
    return Outcome{std::move(json)};
}

Result<Outcome> runCheckFix(const Call &call)
{
    auto [document, findings, offers, proof] = meantFindings(call);
    // The last outputs first, as a fix may remove one.
    std::ranges::stable_sort(findings, std::greater(), &Finding::output);
    std::optional<Phrase> label;
    int fixed = 0;
    for (const Finding &finding : findings) {
        const std::optional<Offer> offer =
            finding.isIntended ? std::nullopt : offerFor(finding, document, call.progress);
        if (!offer || (offer->fix.isOneByOne && findings.size() > 1))
            continue;
        document = offer->tried ? *offer->tried : orThrow(offer->fix.run(document, call.progress));
        label = ++fixed > 1 ? Phrase(FURIKO_TEXT("%1, %2 times"), {offer->fix.label, std::to_string(fixed)})
                : finding.group
                    ? about(subjectOf(call.document, std::array{*finding.group}), offer->fix.label)
                    : offer->fix.label;
    }

    return label ? outcomeOf(std::move(document), label, {{"fixed", fixed}}) : refuse(noFixOffered);
}

Result<Outcome> runCheckRepair(const Call &call)
{
    Diagnostics notes;
    Document next = repaired(call.document, notes);
    return Outcome{
        .edited = std::move(next), .label = FURIKO_TEXT("Repair the Files"), .notes = std::move(notes)};
}

Result<Outcome> runCheckIntend(const Call &call)
{
    const bool intends = call.arguments.boolOr("intended", true);
    Delivery delivery = *call.document.delivery;
    for (const Finding &finding : meantFindings(call).findings) {
        if (intends && finding.severity() == Severity::Error)
            return refuse(errorNotIntended);
        if (intends && std::ssize(delivery.intended) < Delivery::intendedLimit)
            delivery.intended.insert(finding.key());
        else
            delivery.intended.erase(finding.key());
    }
    Document document = call.document;
    document.delivery = std::move(delivery);
    return outcomeOf(std::move(document),
                     intends ? FURIKO_TEXT("Mark as Intended") : FURIKO_TEXT("Mark as Not Intended"));
}

} // namespace

Command checkCommand()
{
    const Json told = result({{"severity*", text()}, {"code*", text()}, {"message*", text()}});
    return {.name = "check",
            .label = FURIKO_TEXT("Check"),
            .description = "Find what will go wrong where the model is going: in its swing, its wiring and "
                           "each of its files. The worst comes first. causes tells each kind once. If the "
                           "user has chosen a Cubism Core library, the moc3 is tried in it too.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = targetSchema(),
            .outputSchema =
                result({{"findings*", list("Each has a member finding, which names it to check_fix and "
                                           "check_intend, and fix if one is offered",
                                           told)},
                        {"causes*", list({}, told)}}),
            .run = runCheck};
}

Command checkTargetCommand()
{
    return {
        .name = "check_target",
        .label = FURIKO_TEXT("Change the Target"),
        .description =
            "Say where the model is going. The project keeps that, and the check and the export go by it.",
        .inputSchema = targetSchema(),
        .outputSchema = editSchema(),
        .run = [](const Call &call) { return outcomeOf(withTargetOf(call)); }};
}

Command checkFixCommand()
{
    return {
        .name = "check_fix",
        .label = FURIKO_TEXT("Fix"),
        .description =
            "Apply the fix that check offers for a finding; or, given only a code, for each of that code.",
        .pace = Command::Slow,
        .followsFiles = true,
        .inputSchema = findingSchema(),
        .outputSchema = editSchema(),
        .run = runCheckFix};
}

Command checkRepairCommand()
{
    return {.name = "check_repair",
            .label = FURIKO_TEXT("Repair the Files"),
            .description = "Apply every fix that changes no movement: counts, the order of curves, JSON that "
                           "runtimes drop, file names, and the moc3's version.",
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object({}),
            .outputSchema = editSchema(),
            .run = runCheckRepair};
}

Command checkIntendCommand()
{
    return {.name = "check_intend",
            .label = FURIKO_TEXT("Mark as Intended"),
            .description = "Mark a finding as intended, or each of a code, so that causes leaves it out from "
                           "now on. An error cannot be.",
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = findingSchema({{"intended", truth("False takes the mark away")}}),
            .outputSchema = editSchema(),
            .run = runCheckIntend};
}

} // namespace furiko
