#include "arguments/arguments.h"
#include "furiko/document/folders.h"
#include "physics/group_arguments.h"

namespace furiko {

namespace {

constexpr Message generatedStays{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("“%1” is generated and unchanged, and goes only with its "
                                             "source; put enabled: false to switch it off")};

constexpr Message oneWayToMove{Severity::Error, "bad-argument", FURIKO_TEXT("give either before or by")};
constexpr Message idWouldRepeat{
    Severity::Error, "duplicate-id",
    FURIKO_TEXT("two groups would have the id %1, and streaming apps tell groups apart by id")};
constexpr Message groupNeedsId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};

Phrase aboutGroups(const Call &call, const char *action)
{
    return about(subjectOf(call.document, groupsArgument(call)), action);
}

Result<Outcome> runGroupAdd(const Call &call)
{
    return groupOutcome(addBlankGroup(call.document, call.arguments["name"].toText()),
                        call.document.nextKey());
}

Result<Outcome> runGroupCopy(const Call &call)
{
    const GroupKey key = groupArgument(call);
    const std::string &name = call.arguments["name"].toText();
    return groupOutcome(call.arguments.boolOr("mirrored", false) ? addMirroredCopy(call.document, key, name)
                                                                 : addCopy(call.document, key, name),
                        call.document.nextKey());
}

Result<Outcome> runGroupSet(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    if (arguments.find("new_id") && arguments["new_id"].toText().empty())
        return refuse(groupNeedsId);
    const std::vector<GroupKey> keys = groupsArgument(call);
    if (const std::optional<JsonNode> id = arguments.find("new_id")) {
        const auto wouldShare = [&](const Shared<GroupEntry> &other) {
            return other->key != keys.front() && other->group->id == id->toText();
        };
        if (keys.size() > 1
            || (call.document.find(keys.front())->group->id != id->toText()
                && std::ranges::any_of(call.document.groups, wouldShare)))
            return refuse(idWouldRepeat, {id->toText()});
    }
    Result<Document> next = editGroups(call.document, keys, [&](Group group) {
        readInto(group.name, arguments, "name");
        readInto(group.id, arguments, "new_id");
        return withNormalization(std::move(group), arguments);
    });
    if (next && arguments.find("enabled"))
        next = setEnabled(std::move(*next), keys, arguments["enabled"].toBool());
    if (next && arguments.find("free_wiring"))
        next = setFreeWiring(std::move(*next), keys, arguments["free_wiring"].toBool());
    if (next && arguments.find("folder"))
        next = setFolder(std::move(*next), keys, arguments["folder"].toText());
    return outcomeOf(std::move(next));
}

Result<Outcome> runGroupMove(const Call &call)
{
    const std::optional<JsonNode> before = call.arguments.find("before");
    const std::optional<JsonNode> by = call.arguments.find("by");
    if (before.has_value() == by.has_value())
        return refuse(oneWayToMove);
    const std::vector<GroupKey> keys = groupsArgument(call);
    return outcomeOf(before ? moveGroups(call.document, keys, before->toInt() - 1)
                            : shiftGroups(call.document, keys, by->toText() == "up" ? -1 : 1),
                     aboutGroups(call, FURIKO_TEXT("Move Group")));
}

Result<Outcome> runGroupSort(const Call &call)
{
    const auto sort = call.arguments["by"].toText() == "part" ? sortByPart : sortByChain;
    return outcomeOf(sort(call.document, groupsOrAllArgument(call)), FURIKO_TEXT("Sort into Folders"));
}

Result<Outcome> runGroupDelete(const Call &call)
{
    return outcomeOf(removeGroups(call.document, groupsArgument(call)),
                     aboutGroups(call, FURIKO_TEXT("Delete Group")));
}

Result<Outcome> runGroupRestore(const Call &call)
{
    return outcomeOf(restoreGenerated(call.document, groupsArgument(call)),
                     aboutGroups(call, FURIKO_TEXT("Restore Generated Values")));
}

Result<Outcome> runPhysicsDelete(const Call &call)
{
    const std::array keys{groupArgument(call)};
    const GroupEntry &entry = *call.document.find(keys[0]);
    const bool isCustom = entry.origin == Origin::Custom;
    if (!isCustom && !entry.isModified())
        return refuse(generatedStays, {entry.group->label()});
    return outcomeOf(isCustom ? removeGroups(call.document, keys) : restoreGenerated(call.document, keys),
                     about(entry.group->label(),
                           isCustom ? FURIKO_TEXT("Delete Group") : FURIKO_TEXT("Restore Generated Values")),
                     {{"id", entry.group->id}, {"restored", !isCustom}});
}

} // namespace

Command groupAddCommand()
{
    return {.name = "group_add",
            .label = FURIKO_TEXT("New Group"),
            .description = "Add a pendulum with a new id, head and body inputs, one segment and no output.",
            .inputSchema = object({{"name*", text()}}),
            .outputSchema = editSchema({{"group*", result()}}),
            .run = runGroupAdd};
}

Command groupCopyCommand()
{
    return {.name = "group_copy",
            .label = FURIKO_TEXT("Copy Group"),
            .description = "Add a copy below a group: without outputs, or mirrored onto the left or right "
                           "twins of its parameters.",
            .inputSchema = object(
                {{"id*", groupIdSchema()},
                 {"name*",
                  text("A mirrored copy takes the old name with its side swapped instead, if that has one")},
                 {"mirrored", truth()}}),
            .outputSchema = editSchema({{"group*", result()}}),
            .run = runGroupCopy};
}

Command groupSetCommand()
{
    return {.name = "group_set",
            .label = FURIKO_TEXT("Change Group"),
            .description = "Change what is given in each of several groups.",
            .inputSchema = object(
                {{"ids*", groupIdsSchema()},
                 {"name", text()},
                 {"new_id", text()},
                 {"enabled", truth()},
                 {"free_wiring", truth()},
                 {"folder", text("Where they are listed; empty for none. It does not change the order")},
                 {"normalization", normalizationSchema()}}),
            .outputSchema = editSchema(),
            .run = runGroupSet};
}

Command groupMoveCommand()
{
    return {.name = "group_move",
            .label = FURIKO_TEXT("Move Group"),
            .description = "Move groups in the order of evaluation.",
            .inputSchema = object(
                {{"ids*", groupIdsSchema()},
                 {"before",
                  whole("The place, from 1, of the group that they go before; past the last for the end", 1,
                        limits::groups + 1)},
                 {"by", choice("One place each", std::array<std::string_view, 2>{"up", "down"})}}),
            .outputSchema = editSchema(),
            .run = runGroupMove};
}

Command groupSortCommand()
{
    return {.name = "group_sort",
            .label = FURIKO_TEXT("Sort into Folders"),
            .description = "Put groups into folders by the part that they move, or by the chain that feeds "
                           "them. The order of evaluation stays. Without ids it is for all groups.",
            .pace = Command::Slow,
            .inputSchema = object({{"by*", choice({}, std::array<std::string_view, 2>{"part", "chain"})},
                                   {"ids", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runGroupSort};
}

Command groupDeleteCommand()
{
    return {.name = "group_delete",
            .label = FURIKO_TEXT("Delete Group"),
            .description = "Delete those of several groups that are custom.",
            .effect = Command::Removes,
            .inputSchema = object({{"ids*", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runGroupDelete};
}

Command groupRestoreCommand()
{
    return {.name = "group_restore",
            .label = FURIKO_TEXT("Restore Generated Values"),
            .description = "Take modified generated groups back to what their sources made.",
            .effect = Command::Removes,
            .inputSchema = object({{"ids*", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runGroupRestore};
}

Command physicsDeleteCommand()
{
    return {.name = "physics_delete",
            .label = FURIKO_TEXT("Delete Group"),
            .description =
                "Delete a custom group, or take a modified generated one back to what its source made.",
            .effect = Command::Removes,
            .inputSchema = object({{"id*", groupIdSchema()}}),
            .outputSchema = editSchema({{"id*", text()}, {"restored*", truth()}}),
            .run = runPhysicsDelete};
}

} // namespace furiko
