#include "arguments/arguments.h"
#include "furiko/document/movers.h"

#include <map>

namespace furiko {

namespace {

constexpr Message nothingToNameBy{Severity::Error, "no-output",
                                  FURIKO_TEXT("“%1” has no output to be named after")};

Result<Outcome> runGroupName(const Call &call)
{
    std::map<std::string, int> uses;
    return editGivenGroups(call, [&](Group group) -> Result<Group> {
        const std::string name = whatItMoves(group, *call.document.parameters);
        if (name.empty())
            return refuse(nothingToNameBy, {group.label()});
        group.name = ++uses[name] == 1 ? name : name + ' ' + std::to_string(uses[name]);
        return group;
    });
}

} // namespace

Command groupNameCommand()
{
    return {.name = "group_name",
            .label = FURIKO_TEXT("Name Groups by What They Move"),
            .description = "Name groups after the parameters that they drive. Their ids stay.",
            .inputSchema = object({{"ids*", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runGroupName};
}

} // namespace furiko
