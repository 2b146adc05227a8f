#include "furiko/commands/tools.h"

#include "furiko/commands/check_commands.h"
#include "furiko/commands/compare_commands.h"
#include "furiko/commands/file_commands.h"
#include "furiko/commands/generator_commands.h"
#include "furiko/commands/motion_commands.h"
#include "furiko/commands/pendulum_commands.h"
#include "furiko/commands/picture_commands.h"
#include "furiko/commands/rig_commands.h"
#include "furiko/commands/shape_commands.h"
#include "furiko/commands/tuning_commands.h"
#include "furiko/commands/vts_commands.h"
#include "running/command_fields.h"
#include "running/running.h"

namespace furiko {
namespace {

constexpr Message unknownCommand{Severity::Error, "unknown-tool",
                                 FURIKO_TEXT("there is no tool %1; there are: %2")};

template <typename... C>
std::vector<Command> tableOf()
{
    return {commandOf<C>()...};
}

/// Lists the fields of a command's result: those of its report, and those that go with its kind of change.
void listResult(FieldList &result, const Command &command, Outcome &outcome, const Document &from)
{
    const bool reportsFiles = CommandFields(Request(command), {}).reportsFiles;
    if (reportsFiles) {
        Saved &saved =
            outcome.as<Saved>() ? std::get<Saved>(outcome.change) : outcome.change.emplace<Saved>();
        result("path*", saved.path);
        result("backups*", saved.written.backups, "Where what was overwritten is kept");
    }
    command.listReport(result, outcome.report);
    if (command.changesDocument() && !command.is(MakesNoStep))
        result.computed<bool>("changed*", [&] {
            const Document &start =
                outcome.followed && outcome.as<Edit>() ? (*outcome.followed)->document : from;
            return outcome.as<Edit>() ? *outcome.nextDocument() != start : outcome.nextDocument() != nullptr;
        });
    result.computed<std::vector<std::string>>(reportsFiles ? "notes*" : "notes", [&outcome, reportsFiles] {
        Json notes = reportsFiles ? Json::array() : Json();
        for (const Diagnostic &note : outcome.notes)
            notes.push_back(describe(note));
        return notes;
    });
}

} // namespace

const std::vector<Command> &commands()
{
    static const std::vector<Command> table =
        tableOf<Inspect, Check, SetTarget, FixFindings, RepairFiles, MarkIntended, Undo, Redo, NewProject,
                Open, Save, Export, LinkPhysics, LocateModel, ReloadModel, RecoverTuning, ListFiles,
                ChooseFiles, Render, PutPhysics, DeletePhysics, ConfigurePhysics, ImportPhysics, SimulateStep,
                FitScale, TuneFeel, AdjustFeel, TracePath, ShapePath, MatchSwing, ListVariations,
                SuggestPhysics, PutRegion, SuggestRegions, DeleteRegions, Retime, CopyPhysics, PastePhysics,
                Compare, PinSideA, RestoreSideA, ExportClip, SaveRevision, RestoreRevision, RenameRevision,
                DeleteRevision, AddGroup, AddRecipe, CopyGroup, SetGroups, NameGroups, SortGroups, MoveGroups,
                DeleteGroups, RestoreGroups, LinkFamily, LeaveFamily, OverrideMaster, SuggestFamilies,
                SetSegment, ChangeSegment, AddSegment, DeleteSegment, MoveSegment, AddInput, SetInput,
                DeleteInput, AddOutput, SetOutput, DeleteOutput, ListPresets, ApplyPreset, SavePreset,
                RenamePreset, DeletePreset, ImportPresets, ExportPresets, PutParameter, DeleteParameter,
                PutTake, TrackTake, ImportTake, KeepTake, RenameTake, DeleteTake, ExportTake, GetMotion,
                PutMotion, AddMotion, SetMotion, DeleteMotion, TrimMotion, CloseLoop, ReduceKeys, KeyMouth,
                BakeMotions, SetKeys, PasteKeys, MoveKeys, EaseKeys, TurnHandles, ReverseKeys, MirrorKeys,
                DeleteKeys, PutMapping, DeleteMapping, SetVtsPhysics, FoldMultipliers, SaveIntoModel,
                InstallIntoVts, ConnectToVts, SendToVts, RestoreInVts, PlayInVts, SetObjects, MoveObjects,
                WrapObjects, MaskMeshes, DeleteObjects, DuplicateObjects, MirrorObjects, AddPart, AddToggle,
                AddOutfitSet, SetHitArea, SetPoseGroup, SetRole, CheckRig, AdjustFace, ReloadArt, SetDensity,
                AddKey, DeleteKey, InspectKeyform, MovePoints, BendAlongPath, TurnRotation, PlaceRotation,
                MirrorKeyform, SetKeyform, CopyKeyforms, PasteKeyforms, SynthesizeCorners, EditMesh,
                SplitMesh, Remesh, DivideWarps, MovePivot, PutGlue, DeleteGlue, PutExpression,
                DeleteExpression, PutSwing, DeleteSwing, PutSkeleton, ReachWithArm, DeleteSkeleton, PutPiece,
                PaintPiece, DeletePiece, BakePieces, PutCollider, DeleteCollider, SetWind>();
    return table;
}

const Command &commandNamed(std::string_view name)
{
    if (const Command *found = findIn(commands(), name, &Command::name))
        return *found;
    const std::string names = commaList(mapped(commands(), &Command::name));
    throw Error({unknownCommand, {std::string(name.substr(0, longestQuote)), names}});
}

Json inputSchemaOf(const Command &command)
{
    return CommandFields(Request(command), {}).schema();
}

Json outputSchemaOf(const Command &command)
{
    FieldList result({.isResult = true});
    Outcome none;
    listResult(result, command, none, {});
    return result.schema();
}

Json argumentsOf(const Request &request, const Document &document)
{
    return CommandFields(request, {&document}).write();
}

Json resultOf(const Command &command, const Outcome &outcome, const Document &from)
{
    Outcome listed = outcome;
    const Opening *opening = outcome.as<Opening>();
    FieldList result({.document = opening                  ? &opening->opened.document
                                  : outcome.nextDocument() ? outcome.nextDocument()
                                                           : &from,
                      .isResult = true});
    listResult(result, command, listed, from);
    return result.write();
}

Result<ToolOutcome> runTool(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                            Progress &progress)
{
    const auto read = [&](const Document &document) {
        Request request(command);
        JsonFile file(arguments);
        CommandFields(request, {&document}).read(file.root());
        return request;
    };
    return attempt<ToolOutcome>([&] {
        checkSchema(arguments, inputSchemaOf(command));
        ToolOutcome outcome{orThrow(runCommand(command, read, snapshot, progress))};
        outcome.result = resultOf(command, outcome, snapshot.document);
        if (const auto *picture = std::any_cast<Render::Report>(&outcome.report))
            outcome.png = picture->png;
        return outcome;
    });
}

Result<ToolOutcome> runTool(const Command &command, OpenDocument &document, const nlohmann::json &arguments,
                            Progress &progress)
{
    const Snapshot from = document.snapshot();
    Result<ToolOutcome> outcome = runTool(command, from, arguments, progress);
    if (outcome)
        document.apply(command, *outcome, from.document);
    return outcome;
}

} // namespace furiko
