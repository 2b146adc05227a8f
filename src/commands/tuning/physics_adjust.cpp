#include "arguments/arguments.h"
#include "furiko/document/families.h"
#include "furiko/tuning/adjust.h"

namespace furiko {

namespace {

constexpr Message adjustmentMissed{
    Severity::Warning, "wish-unmet",
    FURIKO_TEXT(
        "these groups could not follow all the way, often because a group that feeds them swings on: %1")};

Result<Outcome> runPhysicsAdjust(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const Adjustment adjustment{arguments.floatOr("amount", 1), arguments.floatOr("speed", 1),
                                arguments.floatOr("bounce", 1)};
    std::vector<GroupKey> keys = groupsOrAllArgument(call);
    // Members are solved too, as following their master's numbers would not give them its change of feel.
    for (const GroupKey master : std::vector(keys))
        std::ranges::copy_if(membersOf(call.document, master), std::back_inserter(keys),
                             [&](GroupKey key) { return std::ranges::count(keys, key) == 0; });
    if (call.snapshot.isPreview || keys.empty())
        return asFinal(outcomeOf(adjustRoughly(call.document, keys, adjustment)));

    std::optional<Phrase> change;
    for (const auto &[text, factor] : {std::pair(FURIKO_TEXT("amount ×%1"), adjustment.amount),
                                       {FURIKO_TEXT("speed ×%1"), adjustment.speed},
                                       {FURIKO_TEXT("bounce ×%1"), adjustment.bounce}}) {
        if (const Phrase own(text, {formatNumber(factor)}); factor != 1)
            change = change ? Phrase(FURIKO_TEXT("%1, %2"), {*change, own}) : own;
    }
    std::vector<GroupKey> missed;
    Outcome outcome{
        .edited = adjustGroups(call.document, keys, adjustment, call.progress, &missed),
        .label = about(subjectOf(call.document, keys), change.value_or(FURIKO_TEXT("Adjust the Feel"))),
        .isFinal = true};
    if (!missed.empty())
        outcome.notes.push_back({adjustmentMissed, {labelsOf(call.document, missed)}});
    return outcome;
}

} // namespace

Command physicsAdjustCommand()
{
    const auto factor = [](const char *about) { return number(about, Adjustment::least, Adjustment::most); };
    return {.name = "physics_adjust",
            .label = FURIKO_TEXT("Adjust the Feel"),
            .description =
                "Make groups swing more or less, faster or slower, longer or shorter. Each is a factor with "
                "1 for no change, and moves only its own measure. Without ids it is for all groups.",
            .pace = Command::Slow,
            .inputSchema = object({{"ids", groupIdsSchema()},
                                   {"amount", factor("On the peak")},
                                   {"speed", factor("On 1 / period")},
                                   {"bounce", factor("On the settle time")}}),
            .outputSchema = editSchema(),
            .run = runPhysicsAdjust};
}

} // namespace furiko
