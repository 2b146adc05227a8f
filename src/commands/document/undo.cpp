#include "furiko/commands/file_commands.h"

#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message nothingToUndo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to undo")};
constexpr Message nothingToRedo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to redo")};

constexpr int mostSteps = 1'000'000;

void reportStep(FieldList &result, Snapshot::Step &step)
{
    result("step*", step.command, "The tool that made the first of the steps");
    result.computed<std::string>("label*", [&] { return describe(step.label); }, "What that changed");
}

} // namespace

void Undo::define(CommandFields &fields)
{
    fields.declare(this, "undo", FURIKO_TEXT("Undo"), Edits | MakesNoStep, "Take back the last change.",
                   reportStep);
    fields("steps", steps, "By default 1").within(1, mostSteps);
}

Result<Change> Undo::run(const Call &call, Snapshot::Step &first) const
{
    first = call.snapshot.undoStep ? *call.snapshot.undoStep : throw Error({nothingToUndo});
    return HistoryMove{-steps};
}

void Redo::define(CommandFields &fields)
{
    fields.declare(this, "redo", FURIKO_TEXT("Redo"), Edits | MakesNoStep,
                   "Make the last undone change again.", reportStep);
    fields("steps", steps, "By default 1").within(1, mostSteps);
}

Result<Change> Redo::run(const Call &call, Snapshot::Step &first) const
{
    first = call.snapshot.redoStep ? *call.snapshot.redoStep : throw Error({nothingToRedo});
    return HistoryMove{steps};
}

} // namespace furiko
