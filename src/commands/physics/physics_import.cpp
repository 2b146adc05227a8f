#include "arguments/arguments.h"
#include "furiko/document/import.h"
#include "furiko/tuning/retime.h"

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

constexpr float noticeableError = 0.3f; // RMS, relative to the swing.

ImportOptions importOptionsOf(const JsonNode &arguments)
{
    ImportOptions options{.replaceSameIds = arguments.boolOr("replace", true),
                          .matchesOutputs = arguments.textOr("match") == "outputs"};
    for (const JsonNode &number : arguments.elementsOf("skip", limits::groups))
        options.skipped.insert(number.toInt() - 1);
    const std::optional<JsonNode> names = arguments.find("map");
    for (const std::string &foreign : names ? names->keys() : std::vector<std::string>())
        options.renamedParameters[foreign] = (*names)[foreign].toText();
    return options;
}

Result<Outcome> runPhysicsImport(const Call &call)
{
    const std::filesystem::path path = pathArgument(call);
    Opened source = refusingDamage(openFile(path, Pixels::Skip));
    ImportOptions options = importOptionsOf(call.arguments);
    if (call.arguments.boolOr("suggest", false))
        options.renamedParameters.merge(suggestMapping(call.document, source.document));
    if (options.matchesOutputs) {
        const Retiming retiming = retimedFor(call.document, std::move(source.document), call.progress);
        source.document = retiming.document;
        std::vector<GroupKey> off;
        for (const Retiming::Outcome &group : retiming.groups) {
            if (group.error > noticeableError
                && !options.skipped.contains(*source.document.indexOf(group.key)))
                off.push_back(group.key);
        }
        if (!off.empty())
            source.notes.push_back({refitMissed, {labelsOf(source.document, off)}});
    }
    const ImportResult imported = orThrow(importGroups(call.document, source.document, options));
    Outcome outcome{{{"imported", Json::array()},
                     {"disabled", Json::array()},
                     {"missing_parameters", imported.missingParameters},
                     {"map", options.renamedParameters}},
                    imported.document,
                    Phrase(FURIKO_TEXT("Import %1"), {titleOf(path)}),
                    source.notes};
    for (const ImportResult::Arrival &arrival : imported.imported)
        outcome.result["imported"].push_back(imported.document.find(arrival.key)->group->id);
    for (const std::string &parameter : imported.missingParameters) {
        const auto namesIt = [&](const Shared<GroupEntry> &entry) {
            return entry->group->reads(parameter) || entry->group->drives(parameter);
        };
        outcome.notes.push_back({std::ranges::any_of(imported.document.groups, namesIt) ? importLacksParameter
                                                                                        : importDoesWithout,
                                 {parameter}});
    }
    for (const GroupKey key : imported.disabled) {
        outcome.result["disabled"].push_back(imported.document.find(key)->group->id);
        outcome.notes.push_back({rivalSwitchedOff, {imported.document.find(key)->group->label()}});
    }
    return asFinal(std::move(outcome));
}

} // namespace

Command physicsImportCommand()
{
    return {
        .name = "physics_import",
        .label = FURIKO_TEXT("Import Physics"),
        .description = "Append the groups of another file. One with an id that is taken replaces that group, "
                       "and custom groups that drive the same outputs are switched off.",
        .pace = Command::Slow,
        .inputSchema = object(
            {{"path*", text()},
             {"skip", list("Groups of that file to leave out, from 1", whole({}, 1, limits::groups))},
             {"match", choice("With outputs, a group replaces the one that drives the same, and is refitted "
                              "to this document's frame rate. By default id",
                              std::array<std::string_view, 2>{"id", "outputs"})},
             {"suggest",
              truth("Also map the parameters that seem to stand for the same, by their ids and names")},
             {"replace", truth("False gives a group whose id is taken a new one")},
             {"map", table("Parameters of this document to use instead, by the ids in that file", text())}}),
        .outputSchema =
            editSchema({{"imported*", list({}, text())},
                        {"disabled*", list({}, text())},
                        {"missing_parameters*", list({}, text())},
                        {"map*", table("The parameters that were used in place of the file's", text())}}),
        .run = runPhysicsImport};
}

} // namespace furiko
