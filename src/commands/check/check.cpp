#include "arguments/arguments.h"
#include "furiko/check/delivery.h"

namespace furiko {

namespace {

constexpr Message noSuchFinding{Severity::Error, "unknown-finding",
                                FURIKO_TEXT("the check has no such finding with a fix now; run it again")};

Json findingSchema()
{
    return object(
        {{"code*", text()}, {"id", groupIdSchema()}, {"output", whole("From 1", 1, limits::wires)}});
}

Result<Outcome> runCheck(const Call &call)
{
    return Outcome{findingsJson(call.document, checkDelivery(call.document, call.progress))};
}

Result<Outcome> runCheckFix(const Call &call)
{
    const std::optional<GroupKey> group =
        call.arguments.find("id") ? std::optional(groupArgument(call)) : std::nullopt;
    const std::optional<JsonNode> output = call.arguments.find("output");
    for (const Finding &finding : checkDelivery(call.document, call.progress)) {
        const bool isMeant = finding.diagnostic.message.code == call.arguments["code"].toText()
                             && (!group || finding.group == group)
                             && (!output || finding.output == output->toInt() - 1);
        if (const std::optional<Fix> fix = isMeant ? fixFor(finding, call.document) : std::nullopt)
            return outcomeOf(fix->apply(call.document),
                             finding.group
                                 ? about(subjectOf(call.document, std::array{*finding.group}), fix->label)
                                 : fix->label);
    }
    return refuse(noSuchFinding);
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .label = FURIKO_TEXT("Check"),
            .description = "Play every take at several frame rates, and list what clips, never settles, "
                           "never moves or is miswired, the worst first.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema = object({}),
            .outputSchema = result(
                {{"findings*",
                  list({}, result({{"severity*", text()},
                                   {"code*", text()},
                                   {"message*", text()},
                                   {"group", text()},
                                   {"fix", result({{"label*", text()}, {"finding*", findingSchema()}})}}))}}),
            .run = runCheck};
}

Command checkFixCommand()
{
    return {
        .name = "check_fix",
        .label = FURIKO_TEXT("Fix"),
        .description =
            "Apply the fix that check offers for a finding. The arguments are that finding's fix.finding.",
        .pace = Command::Slow,
        .inputSchema = findingSchema(),
        .outputSchema = editSchema(),
        .run = runCheckFix};
}

} // namespace furiko
