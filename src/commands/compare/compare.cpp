#include "compare/sides.h"
#include "furiko/document/revisions.h"

namespace furiko {

namespace {

constexpr Message goneFromSideA{
    Severity::Warning, "left-out",
    FURIKO_TEXT("A plays without the groups that this project no longer has: %1 in all")};

Result<Outcome> runComparePin(const Call &call)
{
    const bool pins = call.arguments.boolOr("pinned", true);
    const std::optional<JsonNode> side = call.arguments.find("a");
    Outcome outcome{.result = {{"pinned", pins}}, .pin = Outcome::Pin()};
    if (pins)
        outcome.pin->sideA = side ? keyedLike(sideArgument(call, *side), call.document) : call.document;
    const auto isGone = [&](const Shared<GroupEntry> &entry) {
        return entry->enabled && !call.document.find(entry->key);
    };
    if (const auto gone = pins ? std::ranges::count_if(outcome.pin->sideA->groups, isGone) : 0; gone > 0)
        outcome.notes.push_back({goneFromSideA, {std::to_string(gone)}});
    return outcome;
}

Result<Outcome> runCompareRestore(const Call &call)
{
    if (!call.snapshot.pinned)
        return refuse(nothingPinned);
    return asFinal(
        outcomeOf(withSettingsOf(call.document, *call.snapshot.pinned), FURIKO_TEXT("Go Back to A")));
}

} // namespace

Command comparePinCommand()
{
    return {.name = "compare_pin",
            .label = FURIKO_TEXT("Pin as A"),
            .description = "Keep the groups' present settings as side A, to compare with and to go back to. "
                           "It is no undo step.",
            .inputSchema = object({{"pinned", truth("False forgets side A")},
                                   {"a", sideSchema("What to pin in place of the present settings")}}),
            .outputSchema = result({{"pinned*", truth()}}),
            .run = runComparePin};
}

Command compareRestoreCommand()
{
    return {.name = "compare_restore",
            .label = FURIKO_TEXT("Go Back to A"),
            .description =
                "Give each group the settings that it had when side A was pinned, and take that frame rate.",
            .effect = Command::Removes,
            .inputSchema = object({}),
            .outputSchema = editSchema(),
            .run = runCompareRestore};
}

} // namespace furiko
