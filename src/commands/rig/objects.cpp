#include "arguments/arguments.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

constexpr Message oneNewHolder{Severity::Error, "bad-argument", FURIKO_TEXT("give either deformer or part")};
constexpr Message onlyMeshesMasked{Severity::Error, "wrong-kind",
                                   FURIKO_TEXT("“%1” is not a mesh, so it has no mask")};

constexpr Message onlyMeshesBlend{Severity::Error, "wrong-kind",
                                  FURIKO_TEXT("“%1” is not a mesh, so it has no blend mode")};

Result<Outcome> runRigSet(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const char *action = arguments.find("blend")  ? FURIKO_TEXT("Change Blend Mode")
                         : arguments.find("name") ? FURIKO_TEXT("Rename Object")
                         : arguments.find("shown")
                             ? (arguments["shown"].toBool() ? FURIKO_TEXT("Show") : FURIKO_TEXT("Hide"))
                         : arguments.boolOr("locked", false) ? FURIKO_TEXT("Lock")
                                                             : FURIKO_TEXT("Unlock");
    return editGivenObjects(call, action, [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
        if (const std::optional<JsonNode> blend = arguments.find("blend")) {
            if (object.kind != ObjectRef::MeshKind)
                return refuse(onlyMeshesBlend, {labelOf(rig, object)});
            change(rig.meshes[*indexOf(rig, object)], [&](Mesh &mesh) {
                mesh.compositing.color = static_cast<ColorBlend>(blend->toChoice(colorBlendNames));
                mesh.compositing.alpha = AlphaBlend::Over;
            });
        }
        changeObject(rig, object, [&](auto &own) {
            if (const std::optional<JsonNode> name = arguments.find("name"))
                own.name = name->toText() == own.id ? std::string() : name->toText();
            readInto(own.locked, arguments, "locked");
        });
        return arguments.find("shown") ? setShown(std::move(rig), object, arguments["shown"].toBool()) : rig;
    });
}

Result<Outcome> runRigMove(const Call &call)
{
    const std::optional<JsonNode> deformer = call.arguments.find("deformer");
    if (deformer.has_value() == call.arguments.find("part").has_value())
        return refuse(oneNewHolder);
    const std::string &id = call.arguments[deformer ? "deformer" : "part"].toText();
    return editGivenObjects(call, FURIKO_TEXT("Move Object"), [&](Rig rig, const ObjectRef &object) {
        return (deformer ? reparent : moveToPart)(std::move(rig), object,
                                                  id.empty() ? std::nullopt : std::optional(id));
    });
}

Result<Outcome> runRigWrap(const Call &call)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    const Rig &rig = *modelOf(call.document).rig;
    const bool isWarp = call.arguments["kind"].toText() == "warp";
    const std::string id = freeId(rig, ObjectRef::DeformerKind, isWarp ? "Warp" : "Rotation");
    const Result<Rig> wrapped = isWarp ? wrapInWarp(rig, objects, id) : wrapInRotation(rig, objects, id);
    return outcomeOf(wrapped.map([&](const Rig &next) { return withHandEdit(call.document, next); }),
                     about(subjectOf(rig, objects),
                           isWarp ? FURIKO_TEXT("Add Warp Deformer") : FURIKO_TEXT("Add Rotation Deformer")),
                     {{"id", id}});
}

Result<Outcome> runRigMask(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    return editGivenObjects(
        call, FURIKO_TEXT("Change Mask"), [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
            if (object.kind != ObjectRef::MeshKind)
                return refuse(onlyMeshesMasked, {labelOf(rig, object)});
            change(rig.meshes[*indexOf(rig, object)],
                   [&](Mesh &mesh) { readInto(mesh.compositing.invertedMask, arguments, "inverted"); });
            if (const std::optional<JsonNode> mask = arguments.find("mask"))
                return setMask(std::move(rig), object.id, mask->toText(), arguments.boolOr("on", true));
            return rig;
        });
}

Result<Outcome> runRigDelete(const Call &call)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    Diagnostics passedOver;
    Result<Outcome> outcome =
        outcomeOf(removeObjects(call.document, objects, &passedOver),
                  about(subjectOf(*modelOf(call.document).rig, objects), FURIKO_TEXT("Delete Object")));
    return withPassedOver(std::move(outcome), passedOver);
}

} // namespace

Command rigSetCommand()
{
    return {.name = "rig_set",
            .label = FURIKO_TEXT("Change Object"),
            .description = "Rename, hide or lock parts, deformers and meshes.",
            .inputSchema = object(
                {{"objects*", objectsSchema()},
                 {"name", text()},
                 {"shown", truth()},
                 {"blend", choice("Of meshes. All but the first three take Cubism Core 6", colorBlendNames)},
                 {"locked", truth("Against picking and dragging in the editor")}}),
            .outputSchema = editSchema(),
            .run = runRigSet};
}

Command rigMoveCommand()
{
    return {.name = "rig_move",
            .label = FURIKO_TEXT("Move Object"),
            .description =
                "Move objects into a deformer or into a part. They look as they did in the default pose.",
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"deformer", text("Its id; empty for none")},
                                   {"part", text("Its id; empty for none")}}),
            .outputSchema = editSchema(),
            .run = runRigMove};
}

Command rigWrapCommand()
{
    return {.name = "rig_wrap",
            .label = FURIKO_TEXT("Add Deformer"),
            .description = "Put a new warp or rotation deformer around meshes and deformers.",
            .inputSchema =
                object({{"objects*", objectsSchema()},
                        {"kind*", choice({}, std::array<std::string_view, 2>{"warp", "rotation"})}}),
            .outputSchema = editSchema({{"id*", text("Of the new deformer")}}),
            .run = runRigWrap};
}

Command rigMaskCommand()
{
    return {.name = "rig_mask",
            .label = FURIKO_TEXT("Change Mask"),
            .description = "Clip meshes to another mesh, or stop that; or show them outside their masks.",
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"mask", text("The id of a mesh")},
                                   {"on", truth("Whether that masks them; by default true")},
                                   {"inverted", truth("Show them outside their masks")}}),
            .outputSchema = editSchema(),
            .run = runRigMask};
}

Command rigDeleteCommand()
{
    return {.name = "rig_delete",
            .label = FURIKO_TEXT("Delete Object"),
            .description = "Remove meshes and deformers. What was in a deformer goes to that one's parent.",
            .effect = Command::Removes,
            .inputSchema = object({{"objects*", objectsSchema()}}),
            .outputSchema = editSchema(),
            .run = runRigDelete};
}

} // namespace furiko
