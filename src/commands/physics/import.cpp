#include "furiko/commands/group_commands.h"

#include "furiko/document/import.h"
#include "furiko/tuning/retime.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message importLacksParameter{
    Severity::Warning, "missing-parameter",
    FURIKO_TEXT("the model has no parameter %1, so the groups that name it are invalid")};
constexpr Message importDoesWithout{
    Severity::Notice, "missing-parameter",
    FURIKO_TEXT("the model has no parameter %1, so the imported groups do without it")};
constexpr Message rivalSwitchedOff{
    Severity::Notice, "switched-off",
    FURIKO_TEXT("“%1” is switched off, as an imported group drives its output")};
constexpr Message refitMissed{Severity::Warning, "refit-error",
                              FURIKO_TEXT("even after the refit these groups swing noticeably differently, "
                                          "as the file was tuned at another frame rate: %1")};

constexpr Message unusableLeftOut{Severity::Notice, "left-out",
                                  FURIKO_TEXT("“%1” is left out, as its parameters are not here")};

constexpr float noticeableError = 0.3f; // This is an RMS, relative to the swing.

/// Refits the source for the document's frame rate, with a note if a wanted group then swings differently.
Document refitted(const Call &call, Document source, const std::set<int> &skipped)
{
    Retiming retiming = retimedFor(call.document, std::move(source), call.progress);
    std::vector<GroupKey> off;
    for (const Retiming::Outcome &group : retiming.groups) {
        if (group.error > noticeableError && !skipped.contains(*retiming.document.indexOf(group.key)))
            off.push_back(group.key);
    }
    if (!off.empty())
        call.notes.push_back({refitMissed, {labelsOf(retiming.document, off)}});
    return std::move(retiming.document);
}

} // namespace

void ImportPhysics::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("imported*", report.imported);
        result("disabled*", report.disabled);
        result("missing_parameters*", report.missingParameters);
        result("map*", report.mapping, "The parameters that were used in place of the file's");
    };
    fields.declare(
        this, "physics_import", FURIKO_TEXT("Import Physics"), Edits | Slow,
        "Add the groups of another file. By default it does as the window does: a group replaces the one "
        "that drives the same, parameters are matched by their names, and groups that cannot play here are "
        "left out. Custom groups that drive the same outputs are switched off.",
        listReport);
    fields("path*", path);
    fields("skip", skipped, "Groups of that file to leave out, from 1").within(1, limits::groups);
    fields("match", match,
           "With outputs, a group replaces the one that drives the same, and is refitted to this document's "
           "frame rate. With id, it replaces the one with its id. Given either, only the other arguments map "
           "and skip")
        .oneOf({"id", "outputs"});
    fields("suggest", suggests,
           "Also map the parameters that seem to stand for the same, by their ids and names");
    fields("replace", replaces, "False adds each group beside the one that it would replace");
    fields("map", mapping, "Parameters of this document to use instead, by the ids in that file");
}

Result<Change> ImportPhysics::run(const Call &call, Report &report) const
{
    Opened source = refusingDamage(openFile(fullPath(call, path), Pixels::Skip));
    call.notes = source.notes;
    ImportOptions options{
        .replaceSameIds = replaces, .renamedParameters = mapping, .matchesOutputs = match != ById};
    if (suggests.value_or(!match))
        options.renamedParameters.merge(suggestMapping(call.document, source.document));
    if (!match && !skipped)
        options.skipped = unusableGroups(call.document, source.document, options);
    for (const int number : skipped.value_or(std::vector<int>()))
        options.skipped.insert(number - 1);
    if (options.matchesOutputs)
        source.document = refitted(call, std::move(source.document), options.skipped);

    const ImportResult result = orThrow(importGroups(call.document, source.document, options));
    report = {{}, result.disabled, result.missingParameters, options.renamedParameters};
    std::ranges::transform(result.imported, std::back_inserter(report.imported), &ImportResult::Arrival::key);
    for (const std::string &parameter : result.missingParameters) {
        const auto namesIt = [&](const Shared<GroupEntry> &entry) {
            return entry->group->reads(parameter) || entry->group->drives(parameter);
        };
        call.notes.push_back(
            {std::ranges::any_of(result.document.groups, namesIt) ? importLacksParameter : importDoesWithout,
             {parameter}});
    }
    for (const int position : skipped ? std::set<int>() : options.skipped)
        call.notes.push_back({unusableLeftOut, {source.document.groups[position]->group->label()}});
    for (const GroupKey key : result.disabled)
        call.notes.push_back({rivalSwitchedOff, {result.document.find(key)->group->label()}});
    return finalStepTo(result.document, {FURIKO_TEXT("Import %1"), {titleOf(path)}});
}

} // namespace furiko
