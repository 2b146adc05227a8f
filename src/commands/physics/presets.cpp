#include "furiko/commands/pendulum_commands.h"
#include "furiko/core/text.h"

#include "files/writing.h"
#include "furiko/formats/project/presets.h"
#include "furiko/storage/preset_library.h"

namespace furiko {
namespace {

constexpr Message noSuchPreset{Severity::Error, "unknown-preset",
                               FURIKO_TEXT("there is no preset “%1” of that kind")};
constexpr Message groupsOrOutputs{Severity::Error, "bad-argument", FURIKO_TEXT("give either ids or outputs")};
constexpr Message newGroupIsWhole{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("a new group takes all of a preset")};
constexpr Message outputNamedTwice{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is named twice")};
constexpr Message presetWithoutSegment{Severity::Error, "no-segment",
                                       FURIKO_TEXT("a pendulum preset needs a segment")};
constexpr Message presetNeedsName{Severity::Error, "bad-argument", FURIKO_TEXT("a preset needs a name")};

PresetLibrary userPresets()
{
    return PresetLibrary(userPresetFolder());
}

std::vector<Preset> builtInPresetsOf(PresetKind kind)
{
    if (kind == PresetKind::Group)
        return mapped(libraryEntries(), &LibraryEntry::preset);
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
    if (trimmed(name).empty())
        throw Error({presetNeedsName});
    if (!overwrites && userPresets().contains(kind, name))
        throw Error({presetNameTaken, {name}});
}

} // namespace

void ListPresets::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result.computed<std::vector<std::string>>(
            "built_in*", [&] { return Json(mapped(report.builtIn, &Preset::name)); });
        result.computed<std::vector<std::string>>("own*",
                                                  [&] { return Json(mapped(report.own, &Preset::name)); });
    };
    fields.declare(this, "preset_list", FURIKO_TEXT("List the Presets"), Reads | Slow,
                   "List the built-in presets of a kind, and the user's own. Those of the kind group are the "
                   "Library's entries.",
                   listReport);
    fields("kind*", kind).oneOf(presetKindNames);
}

Result<Change> ListPresets::run(const Call &call, Report &report) const
{
    report = {builtInPresetsOf(kind), userPresets().list(kind, call.notes)};
    return {};
}

void ApplyPreset::define(CommandFields &fields)
{
    fields.declare(this, "preset_apply", FURIKO_TEXT("Apply Preset"), Edits | Slow,
                   "Give groups the segments, the inputs and normalizations, or the whole group of a preset. "
                   "A whole group feels the same at any frame rate, and its peak sets the scales. With "
                   "outputs in place of ids, a new group is added.");
    fields.groups(groups, "ids");
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
    fields("own", isOwn, "It is one of the user's, and not built in");
    fields("part", part, "How much of a whole group to take").oneOf({"all", "pendulum", "inputs"});
    fields("outputs", outputs, "The parameters of a new group, from the root to the tip")
        .atMost(limits::segments);
}

Result<Change> ApplyPreset::run(const Call &call) const
{
    const Preset preset = presetNamed(kind, name, isOwn);
    // A built-in name is a FURIKO_TEXT, which lives as long as the program.
    const auto nameOf = [](const LibraryEntry &entry) -> const std::string & { return entry.preset.name; };
    const Phrase shown =
        isOwn ? Phrase(name)
              : Phrase((kind == PresetKind::Group ? findIn(libraryEntries(), name, nameOf)->preset
                                                  : builtInPreset(name))
                           .name.c_str());
    const Phrase label(FURIKO_TEXT("Apply Preset “%1”"), {shown});
    if (groups.empty() == outputs.empty())
        return refuse(groupsOrOutputs);
    if (!outputs.empty() && part != PresetPart::All)
        return refuse(newGroupIsWhole);
    for (const std::string &id : outputs) {
        wirable(call.document, id, "outputs");
        if (std::ranges::count(outputs, id) > 1)
            return refuse(outputNamedTwice, {id});
    }
    if (groups.empty())
        return stepTo(withNewGroup(call.document, preset, outputs), label);
    // A group's swing depends on the groups that feed it, so those are done first.
    std::vector<GroupKey> ordered = groups;
    std::ranges::sort(ordered, {}, [&](GroupKey key) { return call.document.indexOf(key); });
    Document next = call.document;
    Diagnostics passedOver;
    for (const GroupKey key : ordered) {
        call.progress.stopIfCancelled();
        const Result<Document> applied = withPreset(next, key, preset, part);
        applied ? void(next = *applied) : passedOver.push_back(applied.error());
    }
    if (passedOver.size() == groups.size())
        return refuse(passedOver.front());
    notePassedOver(call, passedOver);
    return stepTo(std::move(next), about(call, groups, label));
}

void SavePreset::define(CommandFields &fields)
{
    fields.declare(
        this, "preset_save", FURIKO_TEXT("Add Preset"), Writes | Slow,
        "Keep a whole group, its segments or its inputs among the user's presets, for all projects.");
    fields.group(group);
    fields("kind*", kind).oneOf(presetKindNames);
    fields("name*", name);
    fields("overwrite", overwrites);
}

Result<Change> SavePreset::run(const Call &call) const
{
    requireFreeName(kind, name, overwrites);
    if (kind != PresetKind::Inputs && call.document.find(group)->group->segments.empty())
        return refuse(presetWithoutSegment);
    userPresets().put(presetOf(call.document, group, kind, name));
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
                   "Write the user's presets into one file: all, those of a kind, or those with a name.");
    fields("kind", kind).oneOf(presetKindNames);
    fields("path*", path);
    fields("name", name);
    fields.accept(accept);
}

Result<Change> ExportPresets::run(const Call &call) const
{
    std::vector<Preset> presets = userPresets().list(kind, call.notes);
    std::erase_if(presets, [&](const Preset &preset) { return name && preset.name != name; });
    if (name && presets.empty())
        return refuse(noSuchPreset, {*name});
    return writeOneFile(call, accept, fullPath(call, path), writePresets(presets));
}

} // namespace furiko
