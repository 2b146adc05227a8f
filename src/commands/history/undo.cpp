#include "arguments/arguments.h"

namespace furiko {

namespace {

constexpr Message nothingToUndo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to undo")};
constexpr Message nothingToRedo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to redo")};

constexpr int mostSteps = 1'000'000;

Result<Outcome> moveInHistory(const Call &call, const std::optional<Snapshot::Step> &step,
                              const Message &nothing, int direction)
{
    if (!step)
        return refuse(nothing);
    return Outcome{.result = {{"step", step->command}, {"label", describe(step->label)}},
                   .historySteps = direction * static_cast<int>(call.arguments.floatOr("steps", 1))};
}

Json stepSchema()
{
    return result({{"step*", text("The tool that made the first of the steps")},
                   {"label*", text("What that changed")}});
}

Result<Outcome> runUndo(const Call &call)
{
    return moveInHistory(call, call.snapshot.undoStep, nothingToUndo, -1);
}

Result<Outcome> runRedo(const Call &call)
{
    return moveInHistory(call, call.snapshot.redoStep, nothingToRedo, 1);
}

} // namespace

Command undoCommand()
{
    return {.name = "undo",
            .label = FURIKO_TEXT("Undo"),
            .description = "Take back the last change.",
            .inputSchema = object({{"steps", whole("By default 1", 1, mostSteps)}}),
            .outputSchema = stepSchema(),
            .run = runUndo};
}

Command redoCommand()
{
    return {.name = "redo",
            .label = FURIKO_TEXT("Redo"),
            .description = "Make the last undone change again.",
            .inputSchema = object({{"steps", whole("By default 1", 1, mostSteps)}}),
            .outputSchema = stepSchema(),
            .run = runRedo};
}

} // namespace furiko
