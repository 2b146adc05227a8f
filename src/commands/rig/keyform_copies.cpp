#include "arguments/arguments.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"
#include "furiko/rig/symmetry.h"

namespace furiko {

namespace {

constexpr Message notCopied{Severity::Error, "bad-argument", FURIKO_TEXT("no keyform of “%1” was copied")};
constexpr Message twoParameters{Severity::Error, "bad-argument", FURIKO_TEXT("give two parameters")};
constexpr Message noTwins{Severity::Error, "no-twin",
                          FURIKO_TEXT("nothing on that side has a twin, with the other side in its name")};

constexpr int mostCopiedPoints = 65535;

Json copiedFormSchema()
{
    const Json numbers = list({}, number({}, -hugeValue, hugeValue));
    return object({{"object*", objectSchema()},
                   {"points*", list("In the space of its deformer", numbers)},
                   {"opacity*", number({}, 0, 1)},
                   {"multiply*", numbers},
                   {"screen*", numbers},
                   {"order*", number({}, 0, highestDrawOrder)},
                   {"angle*", number({}, -hugeValue, hugeValue)},
                   {"scale*", number({}, -hugeValue, hugeValue)}});
}

Result<Outcome> runKeyformCopy(const Call &call)
{
    Json forms = Json::array();
    for (const ObjectRef &object : objectsArgument(call)) {
        const CopiedForm form =
            orThrow(copyKeyform(*modelOf(call.document).rig, object, poseArgument(call, "at")));
        Json points = Json::array();
        std::ranges::transform(form.points, std::back_inserter(points), pointToJson);
        forms.push_back({{"object", toJson(object)},
                         {"points", std::move(points)},
                         {"opacity", toJson(form.look.opacity)},
                         {"multiply", form.look.multiply},
                         {"screen", form.look.screen},
                         {"order", toJson(form.order)},
                         {"angle", toJson(form.angle)},
                         {"scale", toJson(form.scale)}});
    }
    return Outcome{{{"forms", std::move(forms)}}};
}

Result<Outcome> runKeyformPaste(const Call &call)
{
    const std::vector<JsonNode> forms = call.arguments["forms"].elements(mostCopiedPoints);
    const float share = call.arguments.floatOr("share", 1);
    return editGivenObjects(
        call, share == 1 ? FURIKO_TEXT("Paste Keyform") : FURIKO_TEXT("Blend Keyform"),
        [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
            const auto found = std::ranges::find_if(forms, [&](const JsonNode &form) {
                return forms.size() == 1 || form["object"]["id"].toText() == object.id;
            });
            if (found == forms.end())
                return refuse(notCopied, {labelOf(rig, object)});
            const JsonNode &node = *found;
            CopiedForm form{.look = {node["opacity"].toFloat(), colorFromJson(node["multiply"]),
                                     colorFromJson(node["screen"])},
                            .order = node["order"].toFloat(),
                            .angle = node["angle"].toFloat(),
                            .scale = node["scale"].toFloat()};
            std::ranges::transform(node["points"].elements(mostCopiedPoints), std::back_inserter(form.points),
                                   pointFromJson);
            if (node["object"]["id"].toText()
                != object.id) // Two meshes do not share their place in the stack.
                form.order = orderAt(rig, object, poseArgument(call, "at"));
            return pasteKeyform(std::move(rig), object, poseArgument(call, "at"), form, share);
        });
}

Result<Outcome> runKeyformCorners(const Call &call)
{
    const std::vector<JsonNode> ids = call.arguments["parameters"].elements(2);
    if (ids.size() != 2)
        return refuse(twoParameters);
    return editGivenObjects(call, FURIKO_TEXT("Synthesize Corners"), [&](Rig rig, const ObjectRef &object) {
        return synthesizeCorners(std::move(rig), object, parameterArgument(*call.document.parameters, ids[0]),
                                 parameterArgument(*call.document.parameters, ids[1]));
    });
}

/// Those that have a twin on the other side.
std::vector<ObjectRef> objectsOnSide(const Rig &rig, bool isLeft)
{
    const Poser rest(rig);
    std::vector<ObjectRef> objects;
    const auto gather = [&](const auto &list, ObjectRef::Kind kind) {
        for (const auto &own : list) {
            const ObjectRef object{kind, own->id};
            const auto xOf = [&](const ObjectRef &which) { return boundsOf(rest, {&which, 1}).centre().x; };
            if (const std::optional<ObjectRef> twin = twinOf(rig, object);
                twin && (isLeft ? xOf(object) > xOf(*twin) : xOf(object) < xOf(*twin)))
                objects.push_back(object);
        }
    };
    gather(rig.deformers, ObjectRef::DeformerKind);
    gather(rig.meshes, ObjectRef::MeshKind);
    return objects;
}

Result<Outcome> runRigMirror(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const std::vector<ObjectRef> objects =
        call.arguments.find("objects") ? objectsArgument(call)
                                       : objectsOnSide(rig, call.arguments.textOr("from", "left") == "left");
    if (objects.empty())
        return refuse(noTwins);
    Diagnostics passedOver;
    const auto mirror = [middle = middleOf(rig)](Rig own, const ObjectRef &object) {
        return mirrorOntoTwin(std::move(own), object, middle);
    };
    Result<Outcome> outcome =
        outcomeOf(editObjects(call.document, objects, mirror, &passedOver),
                  about(subjectOf(rig, objects), FURIKO_TEXT("Mirror onto the Other Side")));
    return withPassedOver(std::move(outcome), passedOver);
}

Result<Outcome> runRigDuplicate(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const std::vector<ObjectRef> objects = objectsArgument(call);
    const bool flips = call.arguments.boolOr("flip", false);
    std::vector<ObjectRef> copies;
    const Rig next =
        orThrow(duplicate(rig, objects, flips ? std::optional(middleOf(rig)) : std::nullopt, copies));
    return outcomeOf(withHandEdit(call.document, next),
                     about(subjectOf(rig, objects),
                           flips ? FURIKO_TEXT("Duplicate and Flip") : FURIKO_TEXT("Duplicate Object")),
                     {{"objects", toJson(copies)}});
}

} // namespace

Command keyformCopyCommand()
{
    return {.name = "keyform_copy",
            .label = FURIKO_TEXT("Copy Keyform"),
            .description = "Give meshes and deformers as they are in a pose, for keyform_paste.",
            .effect = Command::Reads,
            .inputSchema =
                object({{"objects*", objectsSchema()}, {"at", poseSchema("It may lie between keys")}}),
            .outputSchema = result({{"forms*", list({}, result())}}),
            .run = runKeyformCopy};
}

Command keyformPasteCommand()
{
    return {.name = "keyform_paste",
            .label = FURIKO_TEXT("Paste Keyform"),
            .description = "Replace a keyform of each object with its copied one, or blend toward that. A "
                           "single form goes to any object with as many points.",
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"at", keyformSchema()},
                                   {"forms*", list("From keyform_copy", copiedFormSchema())},
                                   {"share", number("How much of the way; by default all", 0, 1)}}),
            .outputSchema = editSchema(),
            .run = runKeyformPaste};
}

Command keyformCornersCommand()
{
    return {
        .name = "keyform_corners",
        .label = FURIKO_TEXT("Synthesize Corners"),
        .description =
            "Make the keyforms that are off the default on two parameters the sums of what each does alone.",
        .inputSchema = object({{"objects*", objectsSchema()}, {"parameters*", list("Two ids", text())}}),
        .outputSchema = editSchema(),
        .run = runKeyformCorners};
}

Command rigMirrorCommand()
{
    return {.name = "rig_mirror",
            .label = FURIKO_TEXT("Mirror onto the Other Side"),
            .description = "Give the twins of objects, whose names differ in L and R, the mirror images of "
                           "their keyforms, on the twins of their parameters.",
            .pace = Command::Slow,
            .inputSchema =
                object({{"objects", objectsSchema()},
                        {"from", choice("Without objects, all on this side of the character; by default left",
                                        std::array<std::string_view, 2>{"left", "right"})}}),
            .outputSchema = editSchema(),
            .run = runRigMirror};
}

Command rigDuplicateCommand()
{
    return {.name = "rig_duplicate",
            .label = FURIKO_TEXT("Duplicate Object"),
            .description = "Copy meshes, and deformers with all that is in them.",
            .inputSchema = object(
                {{"objects*", objectsSchema()},
                 {"flip",
                  truth("Across the middle of the figure, with L and R swapped in names and parameters")}}),
            .outputSchema = editSchema({{"objects*", list("The copies", result())}}),
            .run = runRigDuplicate};
}

} // namespace furiko
