#include "arguments/arguments.h"

namespace furiko {

namespace {

constexpr Message listedTwice{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is listed twice")};

Result<Outcome> runPhysicsConfig(const Call &call)
{
    Document document = orThrow(setFps(call.document, call.arguments.floatOr("fps", call.document.fps)));
    std::vector<GroupKey> moved;
    for (const JsonNode &id : call.arguments.elementsOf("order", limits::groups)) {
        const GroupKey key = groupNamed(call.document, id.toText());
        if (std::ranges::count(moved, key) > 0)
            id.fail(listedTwice, {id.toText()});
        document = orThrow(moveGroups(std::move(document), std::array{key}, static_cast<int>(moved.size())));
        moved.push_back(key);
    }
    Json order = Json::array();
    for (const Shared<GroupEntry> &entry : document.groups)
        order.push_back(entry->group->id);
    Json report{{"fps", toJson(document.fps)}, {"order", std::move(order)}};
    return Outcome{std::move(report), std::move(document)};
}

} // namespace

Command physicsConfigCommand()
{
    return {.name = "physics_config",
            .label = FURIKO_TEXT("Reorder the Groups"),
            .description = "Set the order in which groups are evaluated, or the frame rate. To keep the feel "
                           "at a new rate, use physics_retime.",
            .inputSchema = object({{"order", list("These groups come first", groupIdSchema())},
                                   {"fps", number("0 is Unlimited", 0, limits::fps)}}),
            .outputSchema = editSchema({{"fps*", number()}, {"order*", list({}, text())}}),
            .run = runPhysicsConfig};
}

} // namespace furiko
