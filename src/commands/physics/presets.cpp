#include "furiko/commands/pendulum_commands.h"

#include "files/writing.h"
#include "furiko/formats/project/presets.h"
#include "furiko/storage/preset_library.h"

namespace furiko {
namespace {

constexpr Message noSuchPreset{Severity::Error, "unknown-preset",
                               FURIKO_TEXT("there is no preset “%1” of that kind")};
constexpr Message presetNeedsName{Severity::Error, "bad-argument", FURIKO_TEXT("a preset needs a name")};

PresetLibrary userPresets()
{
    return PresetLibrary(userPresetFolder());
}

std::vector<Preset> builtInPresetsOf(PresetKind kind)
{
    std::vector<Preset> presets = builtInPresets();
    std::erase_if(presets, [&](const Preset &preset) { return preset.kind() != kind; });
    return presets;
}

Preset presetNamed(PresetKind kind, const std::string &name, bool isOwn)
{
    Diagnostics toldByTheList;
    const std::vector<Preset> presets =
        isOwn ? userPresets().list(kind, toldByTheList) : builtInPresetsOf(kind);
    const auto found = std::ranges::find(presets, name, &Preset::name);
    return found != presets.end() ? *found : throw Error({noSuchPreset, {name}});
}

void requireFreeName(PresetKind kind, const std::string &name, bool overwrites)
{
    if (name.empty())
        throw Error({presetNeedsName});
    if (!overwrites && userPresets().contains(kind, name))
        throw Error({presetNameTaken, {name}});
}

} // namespace

void ListPresets::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("built_in*", report.builtIn);
        result("own*", report.own);
    };
    fields.declare(this, "preset_list", FURIKO_TEXT("List the Presets"), Reads | Slow,
                   "List the built-in presets of a kind, and the user's own.", listReport);
    fields("kind*", kind).oneOf(presetKindNames);
}

Result<Change> ListPresets::run(const Call &call, Report &report) const
{
    std::ranges::transform(builtInPresetsOf(kind), std::back_inserter(report.builtIn), &Preset::name);
    std::ranges::transform(userPresets().list(kind, call.notes), std::back_inserter(report.own),
                           &Preset::name);
    return {};
}

void ApplyPreset::define(CommandFields &fields)
{
    fields.declare(
        this, "preset_apply", FURIKO_TEXT("Apply Preset"), Edits | Slow,
        "Replace the segments, or the inputs and normalizations, of groups with those of a preset.");
    fields.groups(groups);
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
    fields("own", isOwn, "It is one of the user's, and not built in");
}

Result<Change> ApplyPreset::run(const Call &call) const
{
    const Preset preset = presetNamed(kind, name, isOwn);
    // A built-in name is a FURIKO_TEXT, which lives as long as the program.
    const Phrase shown = isOwn ? Phrase(name) : Phrase(builtInPreset(name).name.c_str());
    return editEach(
        call, groups, [&](Group group) { return applyPreset(std::move(group), preset, call.document); },
        Phrase(FURIKO_TEXT("Apply Preset “%1”"), {shown}));
}

void SavePreset::define(CommandFields &fields)
{
    fields.declare(this, "preset_save", FURIKO_TEXT("Add Preset"), Writes | Slow,
                   "Keep a group's segments, or its inputs, among the user's presets, for all projects.");
    fields.group(group);
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
    fields("overwrite", overwrites);
}

Result<Change> SavePreset::run(const Call &call) const
{
    requireFreeName(kind, name, overwrites);
    userPresets().put(presetFrom(*call.document.find(group)->group, kind, name));
    return {};
}

void RenamePreset::define(CommandFields &fields)
{
    fields.declare(this, "preset_rename", FURIKO_TEXT("Rename Preset"), Writes | Slow,
                   "Rename one of the user's presets.");
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
    fields("new_name*", newName);
    fields("overwrite", overwrites);
}

Result<Change> RenamePreset::run(const Call &) const
{
    const Preset preset = presetNamed(kind, name, true);
    requireFreeName(kind, newName, overwrites);
    userPresets().rename(kind, preset.name, newName);
    return {};
}

void DeletePreset::define(CommandFields &fields)
{
    fields.declare(this, "preset_delete", FURIKO_TEXT("Delete Preset"), Writes | Slow,
                   "Delete one of the user's presets. This cannot be undone.");
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
}

Result<Change> DeletePreset::run(const Call &) const
{
    userPresets().remove(kind, presetNamed(kind, name, true).name);
    return {};
}

void ImportPresets::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, int &added) { result("added*", added); };
    fields.declare(this, "preset_import", FURIKO_TEXT("Import Presets"), Writes | Slow,
                   "Add the presets of a file to the user's own. None is overwritten.", listReport);
    fields("path*", path);
}

Result<Change> ImportPresets::run(const Call &call, int &added) const
{
    added = userPresets().merge(loadPresets(fullPath(call, path), call.notes));
    return {};
}

void ExportPresets::define(CommandFields &fields)
{
    fields.declare(this, "preset_export", FURIKO_TEXT("Export Presets"), Writes | Slow,
                   "Write the user's presets of a kind into one file.");
    fields("kind*", kind).oneOf(presetKindNames);
    fields("path*", path);
    fields.accept(accept);
}

Result<Change> ExportPresets::run(const Call &call) const
{
    return writeOneFile(call, accept, fullPath(call, path),
                        writePresets(userPresets().list(kind, call.notes)));
}

} // namespace furiko
