#include "arguments/arguments.h"
#include "furiko/authoring/pieces.h"
#include "furiko/formats/project/recipe_json.h"

namespace furiko {

namespace {

Result<Outcome> runSimulationColliderPut(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const Collider *old = itemArgument(call, call.document.generators->simulation.colliders, "simulations");
    const Collider base =
        old ? *old
            : proposeCollider(call.document, patched(Collider(), call.arguments, rig).anchor,
                              call.arguments.boolOr("capsule", false));
    Document edited = orThrow(putCollider(call.document, patched(base, call.arguments, rig)));
    const std::optional<JsonNode> pieces = call.arguments.find("acts_on");
    for (const std::string &piece : pieces ? pieces->keys() : std::vector<std::string>())
        edited = orThrow(setActsOn(std::move(edited), base.id, piece, (*pieces)[piece].toBool()));
    const Collider collider = *edited.generators->simulation.collider(base.id);
    return Outcome{{{"collider", toJson(collider)}},
                   std::move(edited),
                   old ? std::nullopt : std::optional(about(collider.name, FURIKO_TEXT("Add Collider")))};
}

Result<Outcome> runSimulationColliderDelete(const Call &call)
{
    const Collider &collider =
        *itemArgument(call, call.document.generators->simulation.colliders, "simulations");
    return outcomeOf(removeCollider(call.document, collider.id),
                     about(collider.name, FURIKO_TEXT("Delete Collider")), {{"id", collider.id}});
}

Result<Outcome> runSimulationWind(const Call &call)
{
    modelOf(call.document);
    const Wind wind = patched(call.document.generators->simulation.wind, call.arguments);
    return Outcome{{{"wind", toJson(wind)}}, setWind(call.document, wind)};
}

} // namespace

Command simulationColliderPutCommand()
{
    return {.name = "simulation_collider_put",
            .label = FURIKO_TEXT("Change Collider"),
            .description =
                "Add or change a collider: a circle about “from”, or a capsule from there to “to”.",
            .inputSchema = object(withFieldsOf(
                {{"id", text("Without one, a new one is made")},
                 {"name", text()},
                 {"anchor", orNull(objectSchema())},
                 {"capsule", truth("A new one covers its anchor as a capsule, and not as a circle")},
                 {"from", pointSchema()},
                 {"to", pointSchema()},
                 {"mode", choice({}, colliderModeNames)},
                 {"ignored", list("Simulations", text())},
                 {"acts_on", table("By simulation; true also ends that one's ignoring it", truth())}},
                colliderFields)),
            .outputSchema = editSchema({{"collider*", result()}}),
            .run = runSimulationColliderPut};
}

Command simulationColliderDeleteCommand()
{
    return {.name = "simulation_collider_delete",
            .label = FURIKO_TEXT("Delete Collider"),
            .description = "Remove a collider.",
            .effect = Command::Removes,
            .inputSchema = object({{"id*", text()}}),
            .outputSchema = editSchema({{"id*", text()}}),
            .run = runSimulationColliderDelete};
}

Command simulationWindCommand()
{
    return {.name = "simulation_wind",
            .label = FURIKO_TEXT("Change Wind"),
            .description = "Set the wind that the editor's live simulation shows. It is not baked.",
            .inputSchema = object(
                withFieldsOf({{"seed", whole()}, {"octaves", whole({}, 1, Wind::mostOctaves)}}, windFields)),
            .outputSchema = editSchema({{"wind*", result()}}),
            .run = runSimulationWind};
}

} // namespace furiko
