#include "arguments/arguments.h"

namespace furiko {

namespace {

constexpr Message nothingPinned{Severity::Error, "not-pinned", FURIKO_TEXT("no settings are pinned as A")};

Result<Outcome> runComparePin(const Call &call)
{
    const bool pins = call.arguments.boolOr("pinned", true);
    return Outcome{.result = {{"pinned", pins}}, .pins = pins};
}

Result<Outcome> runCompareRestore(const Call &call)
{
    if (!call.snapshot.pinned)
        return refuse(nothingPinned);
    return outcomeOf(withSettingsOf(call.document, *call.snapshot.pinned), FURIKO_TEXT("Go Back to A"));
}

} // namespace

Command comparePinCommand()
{
    return {.name = "compare_pin",
            .label = FURIKO_TEXT("Pin as A"),
            .description = "Keep the groups' present settings as side A, to compare with and to go back to. "
                           "It is no undo step.",
            .inputSchema = object({{"pinned", truth("False forgets side A")}}),
            .outputSchema = result({{"pinned*", truth()}}),
            .run = runComparePin};
}

Command compareRestoreCommand()
{
    return {.name = "compare_restore",
            .label = FURIKO_TEXT("Go Back to A"),
            .description =
                "Give each group the settings that it had when side A was pinned, and take that frame rate.",
            .inputSchema = object({}),
            .outputSchema = editSchema(),
            .run = runCompareRestore};
}

} // namespace furiko
