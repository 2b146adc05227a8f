#include "furiko/rig/keyforms.h"

#include "arguments/arguments.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"

namespace furiko {

namespace {

constexpr Message wrongOffsetCount{Severity::Error, "bad-argument",
                                   FURIKO_TEXT("expected %1 offsets, one for each point")};

constexpr int mostOffsets = 1'000'000;

Json offsetsSchema()
{
    return list("[x, y] in model units, for each point as keyform_inspect lists them",
                list({}, number({}, -hugeValue, hugeValue)));
}

Json colorSchema(const std::string &about)
{
    return list(about + ": red, green and blue. It takes Cubism Core 4.2", number({}, 0, 1));
}

int keyedParameter(const Call &call)
{
    return parameterArgument(*call.document.parameters, call.arguments["parameter"]);
}

std::size_t pointCountOf(const Rig &rig, const ObjectRef &object)
{
    std::size_t count = 0;
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) { count = pointsOf(keyed.forms.front()).size(); });
    });
    return count;
}

Phrase keyformChange(const Call &call, std::span<const float> pose)
{
    const Rig &rig = *modelOf(call.document).rig;
    const ObjectRef last = objectsArgument(call).back();
    if (call.arguments.find("multiply") || call.arguments.find("screen"))
        return FURIKO_TEXT("Change Colour");
    if (const std::optional<JsonNode> opacity = call.arguments.find("opacity"))
        return valueChange(FURIKO_TEXT("opacity"), opacityAt(rig, last, pose), opacity->toFloat());
    return valueChange(FURIKO_TEXT("draw order"), orderAt(rig, last, pose),
                       call.arguments.floatOr("order", orderAt(rig, last, pose)));
}

constexpr Message keyIsThere{Severity::Error, "no-change", FURIKO_TEXT("“%1” has a key there already")};
constexpr Message nothingToMirror{Severity::Error, "no-change",
                                  FURIKO_TEXT("the other side of “%1” is a mirror of this pose already")};

/// For an edit that would otherwise look like a dead control.
Result<Rig> unlessSame(Result<Rig> edited, const Rig &before, const Message &why, const ObjectRef &object)
{
    return edited && *edited == before ? refuse(why, {labelOf(before, object)}) : std::move(edited);
}

Result<Outcome> runKeyAdd(const Call &call)
{
    const Parameter &parameter = modelOf(call.document).rig->parameters[keyedParameter(call)];
    const float value = call.arguments["value"].toFloat(parameter.minimum, parameter.maximum);
    const Phrase action{FURIKO_TEXT("add a key on %1 at %2"), {parameter.label(), formatNumber(value)}};
    return editGivenObjects(call, action, [&](const Rig &rig, const ObjectRef &object) {
        return unlessSame((call.arguments.boolOr("blend_shape", false) ? addShapeKey : addKey)(
                              rig, object, keyedParameter(call), value),
                          rig, keyIsThere, object);
    });
}

Result<Outcome> runKeyDelete(const Call &call)
{
    return editGivenObjects(call, FURIKO_TEXT("Remove Key"), [&](Rig rig, const ObjectRef &object) {
        return removeKey(std::move(rig), object, keyedParameter(call), call.arguments["value"].toFloat());
    });
}

Result<Outcome> runKeyformInspect(const Call &call)
{
    const ObjectRef object = objectArgument(call);
    const Shared<Rig> &rig = modelOf(call.document).rig;
    const std::vector<float> pose = snappedToKeys(*rig, object, poseArgument(call, "at"));
    Json report{{"keys", Json::object()},
                {"points", Json::array()},
                {"opacity", toJson(opacityAt(*rig, object, pose))},
                {"order", toJson(orderAt(*rig, object, pose))}};
    for (const Axis &axis : allAxesOf(*rig, object)) {
        for (const float key : axis.keys)
            report["keys"][rig->parameters[axis.parameter].id].push_back(toJson(key));
    }
    Poser poser(rig);
    poser.pose(pose);
    for (const Vec2 point : posedPoints(poser, object))
        report["points"].push_back(std::isfinite(norm(point)) ? pointToJson(point) : pointToJson({}));
    if (object.kind == ObjectRef::MeshKind)
        report["triangles"] = rig->meshes[*indexOf(*rig, object)]->triangles;
    return Outcome{std::move(report)};
}

PointMove moveArgument(const JsonNode &node, const Rig &rig)
{
    PointMove move{objectFromJson(node["object"], rig)};
    for (const JsonNode &offset : node["offsets"].elements(mostOffsets))
        move.offsets.push_back(pointFromJson(offset));
    if (const std::size_t count = pointCountOf(rig, move.object);
        count != move.offsets.size() && move.object.kind != ObjectRef::PartKind)
        throw Error({wrongOffsetCount, {std::to_string(count)}});
    return move;
}

Result<Outcome> runKeyformMove(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    std::vector moves{moveArgument(call.arguments, rig)};
    for (const JsonNode &other : call.arguments.elementsOf("also", mostOffsets))
        moves.push_back(moveArgument(other, rig));
    const std::optional<JsonNode> shape = call.arguments.find("blend_shape");
    return editGivenObject(call, FURIKO_TEXT("Move Points"), [&](Rig own, const ObjectRef &object) {
        return movePoints(std::move(own), moves, snappedToKeys(rig, object, poseArgument(call, "at")),
                          shape ? std::optional(parameterArgument(*call.document.parameters, *shape))
                                : std::nullopt);
    });
}

Result<Outcome> runKeyformTurn(const Call &call)
{
    return editGivenObject(
        call, FURIKO_TEXT("Turn or Scale Deformer"), [&](Rig rig, const ObjectRef &object) {
            return turnRotation(std::move(rig), object, poseArgument(call, "at"),
                                call.arguments.floatOr("degrees", 0), call.arguments.floatOr("scale", 1));
        });
}

Result<Outcome> runKeyformMirror(const Call &call)
{
    return editGivenObjects(
        call, FURIKO_TEXT("Mirror Keyform"), [&](const Rig &rig, const ObjectRef &object) {
            return unlessSame(mirrorKeyform(rig, object, poseArgument(call, "at"), keyedParameter(call)), rig,
                              nothingToMirror, object);
        });
}

Result<Outcome> runKeyformSet(const Call &call)
{
    const std::vector<float> pose = poseArgument(call, "at");
    const std::span<const float> edited = call.arguments.find("at") ? pose : std::span<const float>();
    return editGivenObjects(call, keyformChange(call, pose), [&](Rig rig, const ObjectRef &object) {
        Result<Rig> next = std::move(rig);
        if (const std::optional<JsonNode> opacity = call.arguments.find("opacity"))
            next = setOpacity(std::move(*next), object, edited, opacity->toFloat());
        if (const std::optional<JsonNode> order = call.arguments.find("order"); order && next)
            next = setOrder(std::move(*next), object, edited, order->toFloat());
        for (const auto &[key, which] : {std::pair("multiply", &Look::multiply), {"screen", &Look::screen}}) {
            if (const std::optional<JsonNode> color = call.arguments.find(key); color && next)
                next = setColor(std::move(*next), object, edited, which, colorFromJson(*color));
        }
        return next;
    });
}

} // namespace

Command keyAddCommand()
{
    return {.name = "key_add",
            .label = FURIKO_TEXT("Add Key"),
            .description = "Give meshes and deformers a key on a parameter. The first also brings keys at "
                           "the parameter's ends and its default.",
            .inputSchema = object(
                {{"objects*", objectsSchema()},
                 {"parameter*", text()},
                 {"value*", number()},
                 {"blend_shape",
                  truth("Make it a key of a blend shape, as it is anyway on a parameter that has some")}}),
            .outputSchema = editSchema(),
            .run = runKeyAdd};
}

Command keyDeleteCommand()
{
    return {.name = "key_delete",
            .label = FURIKO_TEXT("Remove Key"),
            .description = "Remove a key. An end key takes all of that parameter's keys with it.",
            .effect = Command::Removes,
            .inputSchema =
                object({{"objects*", objectsSchema()}, {"parameter*", text()}, {"value*", number()}}),
            .outputSchema = editSchema(),
            .run = runKeyDelete};
}

Command keyformInspectCommand()
{
    return {.name = "keyform_inspect",
            .label = FURIKO_TEXT("Inspect"),
            .description = "Show an object's keys, and one keyform: its points in model units with +y down, "
                           "its opacity and its draw order.",
            .effect = Command::Reads,
            .inputSchema = object({{"object*", objectSchema()}, {"at", keyformSchema()}}),
            .outputSchema = result({{"keys*", table("By parameter id", list({}, number()))},
                                    {"points*", list("Empty while it is switched off", pointSchema())},
                                    {"opacity*", number()},
                                    {"order*", number()},
                                    {"triangles", list("Of a mesh", list({}, whole()))}}),
            .run = runKeyformInspect};
}

Command keyformMoveCommand()
{
    return {.name = "keyform_move",
            .label = FURIKO_TEXT("Move Points"),
            .description = "Move a mesh's vertices, a warp's lattice or a rotation's origin in one keyform.",
            .inputSchema = object(
                {{"object*", objectSchema()},
                 {"at", keyformSchema()},
                 {"offsets*", offsetsSchema()},
                 {"also", list("Other objects that move in the same step",
                               object({{"object*", objectSchema()}, {"offsets*", offsetsSchema()}}))},
                 {"blend_shape",
                  text("A parameter. The points move in its blend shape, at the key nearest to the pose")}}),
            .outputSchema = editSchema(),
            .run = runKeyformMove};
}

Command keyformTurnCommand()
{
    return {.name = "keyform_turn",
            .label = FURIKO_TEXT("Turn or Scale Deformer"),
            .description = "Turn or scale a rotation deformer in one keyform.",
            .inputSchema = object({{"object*", objectSchema()},
                                   {"at", keyformSchema()},
                                   {"degrees", number("Clockwise, from where it is", -hugeValue, hugeValue)},
                                   {"scale", number("Times what it is", 0, hugeValue)}}),
            .outputSchema = editSchema(),
            .run = runKeyformTurn};
}

Command keyformMirrorCommand()
{
    return {.name = "keyform_mirror",
            .label = FURIKO_TEXT("Mirror Keyform"),
            .description =
                "Make the keyform on the other side of a parameter's default the mirror image of this one.",
            .inputSchema =
                object({{"objects*", objectsSchema()}, {"parameter*", text()}, {"at*", keyformSchema()}}),
            .outputSchema = editSchema(),
            .run = runKeyformMirror};
}

Command keyformSetCommand()
{
    return {.name = "keyform_set",
            .label = FURIKO_TEXT("Change Keyform"),
            .description =
                "Set the opacity, the colours or the draw order, in one keyform or, without at, in all.",
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"at", keyformSchema()},
                                   {"opacity", number({}, 0, 1)},
                                   {"order", number("Of a mesh", 0, highestDrawOrder)},
                                   {"multiply", colorSchema("The multiply colour")},
                                   {"screen", colorSchema("The screen colour")}}),
            .outputSchema = editSchema(),
            .run = runKeyformSet};
}

} // namespace furiko
