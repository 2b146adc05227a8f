#include "arguments/schema.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/hand_edits.h"
#include "furiko/commands/command.h"
#include "furiko/commands/reports.h"
#include "furiko/document/families.h"
#include "furiko/document/references.h"
#include "furiko/document/step_labels.h"
#include "furiko/document/vts.h"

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

Snapshot snapshotAfter(const Followed &followed, Snapshot snapshot)
{
    snapshot.knownFiles = snapshot.knownFiles->havingRead(followed.files);
    snapshot.document = followed.document;
    snapshot.files.modelFolder = followed.memory;
    if (followed.hasTheirVts)
        snapshot.files.writtenVts.erase(homeOf(followed.document));
    return snapshot;
}

/// Runs the command itself, and then keeps the rules that hold after every edit.
Result<Outcome> runOn(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                      Progress &progress)
{
    JsonFile file(arguments);
    Result<Outcome> outcome = command.run({snapshot, snapshot.document, file.root(), progress});
    if (outcome && command.effect != Command::Writes) // What is on disk must be told, however late.
        progress.stopIfCancelled();
    if (!outcome || !outcome->edited)
        return outcome;
    std::optional<Document> &edited = outcome->edited;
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
    return outcome;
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

std::optional<Followed> followedFrom(const Snapshot &snapshot, ConflictChoices choices,
                                     const Progress &progress)
{
    FollowOptions options{std::move(choices), snapshot.pixels};
    if (const auto written = snapshot.files.writtenVts.find(homeOf(snapshot.document));
        written != snapshot.files.writtenVts.end())
        options.writtenVts = written->second;
    std::optional<Followed> followed =
        followFiles(snapshot.document, *snapshot.files.modelFolder, options, progress);
    if (followed)
        followed->earlierMemory = snapshot.files.modelFolder;
    return followed;
}

Result<Outcome> runCommand(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                           Progress &progress)
{
    return attempt<Outcome>([&]() -> Result<Outcome> {
        progress.stopIfCancelled();
        schema::check(arguments, command.inputSchema);
        std::optional<Followed> followed =
            command.followsFiles ? followedFrom(snapshot, {}, progress) : std::nullopt;
        if (followed && !followed->conflicts.empty())
            return refuse(refusalFor(followed->conflicts));
        Result<Outcome> outcome =
            followed ? runOn(command, snapshotAfter(*followed, snapshot), arguments, progress)
                     : runOn(command, snapshot, arguments, progress);
        if (!outcome)
            return outcome;
        if (followed) {
            outcome->notes.insert(outcome->notes.begin(), followed->notes.begin(), followed->notes.end());
            outcome->followed = std::move(*followed);
        }
        for (const Diagnostic &note : outcome->notes)
            outcome->result["notes"].push_back(describe(note));
        return outcome;
    });
}

} // namespace furiko
