#include "furiko/formats/project/presets.h"

#include "arguments/arguments.h"
#include "files/writing.h"
#include "furiko/storage/preset_library.h"

namespace furiko {

namespace {

constexpr Message noSuchPreset{Severity::Error, "unknown-preset",
                               FURIKO_TEXT("there is no preset “%1” of that kind")};
constexpr Message presetNeedsName{Severity::Error, "bad-argument", FURIKO_TEXT("a preset needs a name")};

PresetKind kindArgument(const Call &call)
{
    return static_cast<PresetKind>(call.arguments["kind"].toChoice(presetKindNames));
}

std::vector<Preset> builtInPresetsOf(PresetKind kind)
{
    std::vector<Preset> presets = builtInPresets();
    std::erase_if(presets, [&](const Preset &preset) { return preset.kind() != kind; });
    return presets;
}

Preset presetAmong(const std::vector<Preset> &presets, const std::string &name)
{
    const auto found = std::ranges::find(presets, name, &Preset::name);
    if (found == presets.end())
        throw Error({noSuchPreset, {name}});
    return *found;
}

std::vector<Preset> ownPresets(const Call &call, Diagnostics &notes)
{
    return PresetLibrary(userPresetFolder()).list(kindArgument(call), notes);
}

/// The name of one of the user's own.
std::string ownPresetArgument(const Call &call)
{
    Diagnostics ignored;
    return presetAmong(ownPresets(call, ignored), call.arguments["name"].toText()).name;
}

/// A name that a preset is to have.
const std::string &newNameArgument(const Call &call, const char *key)
{
    const std::string &name = call.arguments[key].toText();
    if (name.empty())
        throw Error({presetNeedsName});
    if (!call.arguments.boolOr("overwrite", false)
        && PresetLibrary(userPresetFolder()).contains(kindArgument(call), name))
        throw Error({presetNameTaken, {name}});
    return name;
}

Json presetNames(const std::vector<Preset> &presets)
{
    Json names = Json::array();
    std::ranges::transform(presets, std::back_inserter(names), &Preset::name);
    return names;
}

Result<Outcome> runPresetList(const Call &call)
{
    Outcome outcome;
    outcome.result = {{"built_in", presetNames(builtInPresetsOf(kindArgument(call)))},
                      {"own", presetNames(ownPresets(call, outcome.notes))}};
    return outcome;
}

Result<Outcome> runPresetApply(const Call &call)
{
    const bool isOwn = call.arguments.boolOr("own", false);
    Diagnostics ignored;
    const Preset preset =
        presetAmong(isOwn ? ownPresets(call, ignored) : builtInPresetsOf(kindArgument(call)),
                    call.arguments["name"].toText());
    Result<Outcome> outcome = editGivenGroups(
        call, [&](Group group) { return applyPreset(std::move(group), preset, call.document); });
    // A built-in name is a FURIKO_TEXT, which lives as long as the program.
    const Phrase name = isOwn ? Phrase(preset.name) : Phrase(builtInPreset(preset.name).name.c_str());
    if (outcome)
        outcome->label =
            about(subjectOf(call.document, groupsArgument(call)), {FURIKO_TEXT("Apply Preset “%1”"), {name}});
    return outcome;
}

Result<Outcome> runPresetSave(const Call &call)
{
    PresetLibrary(userPresetFolder())
        .put(presetFrom(*call.document.find(groupArgument(call))->group, kindArgument(call),
                        newNameArgument(call, "name")));
    return Outcome();
}

Result<Outcome> runPresetRename(const Call &call)
{
    const std::string name = ownPresetArgument(call);
    PresetLibrary(userPresetFolder()).rename(kindArgument(call), name, newNameArgument(call, "new_name"));
    return Outcome();
}

Result<Outcome> runPresetDelete(const Call &call)
{
    PresetLibrary(userPresetFolder()).remove(kindArgument(call), ownPresetArgument(call));
    return Outcome();
}

Result<Outcome> runPresetImport(const Call &call)
{
    Outcome outcome;
    outcome.result["added"] =
        PresetLibrary(userPresetFolder()).merge(loadPresets(pathArgument(call), outcome.notes));
    return outcome;
}

Result<Outcome> runPresetExport(const Call &call)
{
    WritePlan plan;
    plan.files.push_back({pathArgument(call), writePresets(ownPresets(call, plan.notes))});
    return writeOut(call, std::move(plan), pathArgument(call));
}

} // namespace

Command presetListCommand()
{
    return {.name = "preset_list",
            .label = FURIKO_TEXT("List the Presets"),
            .description = "List the built-in presets of a kind, and the user's own.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema = object({{"kind*", choice({}, presetKindNames)}}),
            .outputSchema = result({{"built_in*", list({}, text())}, {"own*", list({}, text())}}),
            .run = runPresetList};
}

Command presetApplyCommand()
{
    return {.name = "preset_apply",
            .label = FURIKO_TEXT("Apply Preset"),
            .description =
                "Replace the segments, or the inputs and normalizations, of groups with those of a preset.",
            .pace = Command::Slow,
            .inputSchema = object({{"ids*", groupIdsSchema()},
                                   {"kind*", choice({}, presetKindNames)},
                                   {"name*", text()},
                                   {"own", truth("It is one of the user's, and not built in")}}),
            .outputSchema = editSchema(),
            .run = runPresetApply};
}

Command presetSaveCommand()
{
    return {.name = "preset_save",
            .label = FURIKO_TEXT("Add Preset"),
            .description =
                "Keep a group's segments, or its inputs, among the user's presets, for all projects.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object({{"id*", groupIdSchema()},
                                   {"kind*", choice({}, presetKindNames)},
                                   {"name*", text()},
                                   {"overwrite", truth()}}),
            .outputSchema = result(),
            .run = runPresetSave};
}

Command presetRenameCommand()
{
    return {.name = "preset_rename",
            .label = FURIKO_TEXT("Rename Preset"),
            .description = "Rename one of the user's presets.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object({{"kind*", choice({}, presetKindNames)},
                                   {"name*", text()},
                                   {"new_name*", text()},
                                   {"overwrite", truth()}}),
            .outputSchema = result(),
            .run = runPresetRename};
}

Command presetDeleteCommand()
{
    return {.name = "preset_delete",
            .label = FURIKO_TEXT("Delete Preset"),
            .description = "Delete one of the user's presets. This cannot be undone.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object({{"kind*", choice({}, presetKindNames)}, {"name*", text()}}),
            .outputSchema = result(),
            .run = runPresetDelete};
}

Command presetImportCommand()
{
    return {.name = "preset_import",
            .label = FURIKO_TEXT("Import Presets"),
            .description = "Add the presets of a file to the user's own. None is overwritten.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object({{"path*", text()}}),
            .outputSchema = result({{"added*", whole()}}),
            .run = runPresetImport};
}

Command presetExportCommand()
{
    return {.name = "preset_export",
            .label = FURIKO_TEXT("Export Presets"),
            .description = "Write the user's presets of a kind into one file.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object(
                {{"kind*", choice({}, presetKindNames)}, {"path*", text()}, {"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runPresetExport};
}

} // namespace furiko
