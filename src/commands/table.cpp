#include "arguments/schema.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/hand_edits.h"
#include "furiko/commands/command.h"
#include "furiko/commands/reports.h"
#include "furiko/document/families.h"
#include "furiko/document/references.h"
#include "furiko/document/vts.h"
#include "history/step_labels.h"

namespace furiko {

namespace {

constexpr Message unknownCommand{Severity::Error, "unknown-tool",
                                 FURIKO_TEXT("there is no tool %1; there are: %2")};

/// Those that a command was asked to edit, whether or not it had to change them.
std::vector<GroupKey> groupsNamedIn(const nlohmann::json &arguments, const Document &document)
{
    std::vector<GroupKey> keys;
    for (const char *list : {"ids", "also"}) {
        for (const nlohmann::json &id : arguments.value(list, nlohmann::json::array())) {
            if (const Result<GroupKey> key = attempt<GroupKey>([&] { return groupNamed(document, id); }))
                keys.push_back(*key);
        }
    }
    return keys;
}

} // namespace

#define COMMAND(name) Command name##Command();
#include "table.def"
#undef COMMAND

const std::vector<Command> &commands()
{
#define COMMAND(name) name##Command(),
    static const std::vector<Command> table{
#include "table.def"
    };
#undef COMMAND
    return table;
}

const Command &commandNamed(std::string_view name)
{
    const auto found = std::ranges::find(commands(), name, &Command::name);
    if (found != commands().end())
        return *found;
    std::string names;
    for (const Command &command : commands())
        names += (names.empty() ? "" : ", ") + command.name;
    throw Error({unknownCommand, {std::string(name.substr(0, schema::longestQuote)), names}});
}

Result<Outcome> runCommand(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                           Progress &progress)
{
    return attempt<Outcome>([&] {
        progress.stopIfCancelled();
        schema::check(arguments, command.inputSchema);
        JsonFile file(arguments);
        Result<Outcome> outcome = command.run({snapshot, snapshot.document, file.root(), progress});
        if (!outcome)
            return outcome;
        if (command.effect != Command::Writes) // What is on disk must be told, however late.
            progress.stopIfCancelled();

        if (std::optional<Document> &edited = outcome->edited) {
            edited = withoutLostReferences(std::move(*edited), snapshot.document);

            if (!outcome->label && !snapshot.isPreview)
                outcome->label = labelOfChange(snapshot.document, *edited, command.label);
            const std::vector<GroupKey> addressed =
                outcome->isFinal ? edited->keys() : groupsNamedIn(arguments, snapshot.document);
            edited = withFamiliesFollowing(withMultipliersFollowing(std::move(*edited), snapshot.document),
                                           snapshot.document, addressed);
            if (!snapshot.isPreview) // A drag shows only the keyform that it changes.
                edited = withGeneratorsFollowing(std::move(*edited), snapshot.document);
            edited = withEditedSwingsClaimed(std::move(*edited), snapshot.document);
            outcome->result["changed"] = *edited != snapshot.document;
        }
        for (const Diagnostic &note : outcome->notes)
            outcome->result["notes"].push_back(describe(note));
        return outcome;
    });
}

} // namespace furiko
