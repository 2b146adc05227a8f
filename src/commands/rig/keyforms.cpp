#include "furiko/commands/shape_commands.h"

#include "furiko/rig/deform_path.h"
#include "furiko/rig/keyforms.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message wrongOffsetCount{Severity::Error, "bad-argument",
                                   FURIKO_TEXT("expected %1 offsets, one for each point")};
constexpr Message keyIsThere{Severity::Error, "no-change", FURIKO_TEXT("“%1” has a key there already")};
constexpr Message nothingToMirror{Severity::Error, "no-change",
                                  FURIKO_TEXT("the other side of “%1” is a mirror of this pose already")};
constexpr Message notCopied{Severity::Error, "bad-argument", FURIKO_TEXT("no keyform of “%1” was copied")};
constexpr Message twoParameters{Severity::Error, "bad-argument", FURIKO_TEXT("give two parameters")};

constexpr Message unevenPath{Severity::Error, "bad-argument",
                             FURIKO_TEXT("a path takes two or more handles, and a new place for each")};
constexpr Message noShownRotation{Severity::Error, "wrong-kind",
                                  FURIKO_TEXT("“%1” is not a rotation deformer that is shown")};

std::size_t pointCountOf(const Rig &rig, const ObjectRef &object)
{
    std::size_t count = 0;
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) { count = pointsOf(keyed.forms.front()).size(); });
    });
    return count;
}

/// Refuses an edit that changes nothing, because its control would otherwise seem not to work.
Result<Rig> unlessSame(Result<Rig> edited, const Rig &before, const Message &why, const ObjectRef &object)
{
    return edited && *edited == before ? refuse(why, {labelOf(before, object)}) : std::move(edited);
}

Phrase keyformChange(const SetKeyform &set, const Rig &rig, std::span<const float> pose)
{
    if (set.multiply || set.screen)
        return FURIKO_TEXT("Change Colour");
    if (set.opacity)
        return valueChange(FURIKO_TEXT("opacity"), opacityAt(rig, set.objects.back(), pose), *set.opacity);
    const float order = orderAt(rig, set.objects.back(), pose);
    return valueChange(FURIKO_TEXT("draw order"), order, set.order.value_or(order));
}

/// The meshes that lie across an arm's joint are bent by its parameter, and would not follow its rotation.
void refuseElbows(const Document &document, const ObjectRef &object)
{
    static constexpr Message turnsBySlider{
        Severity::Error, "wrong-kind",
        FURIKO_TEXT("“%1” is a joint of an arm; turn it with its slider, and move it with the Bones tool")};
    for (const Skeleton &arm : document.generators->skeletons) {
        if (object.kind == ObjectRef::DeformerKind && !arm.bent.empty()
            && indexIn(arm.rotations, object.id) > 0)
            throw Error({turnsBySlider, {labelOf(*modelOf(document).rig, object)}});
    }
}

void listReach(CommandFields &fields, std::optional<std::string> &blendShape,
               std::optional<std::string> &along)
{
    fields("blend_shape", blendShape,
           "A parameter. The points move in its blend shape, at the key nearest to the pose");
    fields("all_keys_of", along, "A parameter. The keyforms at all its keys get the same change");
}

} // namespace

void AddKey::define(CommandFields &fields)
{
    fields.declare(this, "key_add", FURIKO_TEXT("Add Key"), Edits,
                   "Give meshes and deformers a key on a parameter. The first also brings keys at the "
                   "parameter's ends and its default.");
    fields.objects(objects);
    fields("parameter*", parameter);
    fields("value*", value);
    fields("blend_shape", isBlendShape,
           "Make it a key of a blend shape, as it is anyway on a parameter that has some");
}

Result<Change> AddKey::run(const Call &call) const
{
    const int index = parameterIndex(call.document, parameter);
    const Parameter &range = (*call.document.parameters)[index];
    field::checkNumber(value, Field{"value"}.within(range.minimum, range.maximum));
    return editEach(call, objects,
                    {FURIKO_TEXT("add a key on %1 at %2"), {range.label(), formatNumber(value)}},
                    [&](const Rig &rig, const ObjectRef &object) {
                        return unlessSame((isBlendShape ? addShapeKey : addKey)(rig, object, index, value),
                                          rig, keyIsThere, object);
                    });
}

void DeleteKey::define(CommandFields &fields)
{
    fields.declare(this, "key_delete", FURIKO_TEXT("Remove Key"), Removes,
                   "Remove a key. An end key takes all of that parameter's keys with it.");
    fields.objects(objects);
    fields("parameter*", parameter);
    fields("value*", value);
}

Result<Change> DeleteKey::run(const Call &call) const
{
    return editEach(call, objects, FURIKO_TEXT("Remove Key"), [&](Rig rig, const ObjectRef &object) {
        return removeKey(std::move(rig), object, parameterIndex(call.document, parameter), value);
    });
}

void InspectKeyform::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("keys*", report.keys, "By parameter id");
        result("points*", report.points,
               "Each is [x, y] in model units, with +y down. Empty while it is switched off");
        result("opacity*", report.opacity);
        result("order*", report.order);
        result("triangles", report.triangles, "Of a mesh");
    };
    fields.declare(this, "keyform_inspect", FURIKO_TEXT("Inspect"), Reads,
                   "Show an object's keys, and one keyform: its points in model units with +y down, its "
                   "opacity and its draw order.",
                   listReport);
    fields("object*", object);
    fields.keyform(at);
}

Result<Change> InspectKeyform::run(const Call &call, Report &report) const
{
    const Shared<Rig> &rig = modelOf(call.document).rig;
    const std::vector<float> pose = snappedToKeys(*rig, object, poseOf(call.document, at));
    report = {.opacity = opacityAt(*rig, object, pose), .order = orderAt(*rig, object, pose)};
    for (const Axis &axis : allAxesOf(*rig, object))
        std::ranges::copy(axis.keys, std::back_inserter(report.keys[rig->parameters[axis.parameter].id]));
    Poser poser(rig);
    poser.pose(pose);
    for (const Vec2 point : posedPoints(poser, object))
        report.points.push_back(std::isfinite(norm(point)) ? point : Vec2());
    if (object.kind == ObjectRef::MeshKind)
        report.triangles = rig->meshes[*indexOf(*rig, object)]->triangles;
    return {};
}

static void listFields(FieldList &fields, PointMove &move)
{
    fields("object*", move.object);
    fields("offsets*", move.offsets, "[x, y] in model units, for each point as keyform_inspect lists them")
        .within(-hugeValue, hugeValue);
}

void MovePoints::define(CommandFields &fields)
{
    fields.declare(this, "keyform_move", FURIKO_TEXT("Move Points"), Edits,
                   "Move a mesh's vertices, a warp's lattice or a rotation's origin in one keyform.");
    listFields(fields, move);
    fields.keyform(at);
    fields("also", others, "Other objects that move in the same step");
    listReach(fields, blendShape, along);
    fields.numbered = CommandFields::Points;
}

Result<Change> MovePoints::run(const Call &call) const
{
    const Rig &rig = *modelOf(call.document).rig;
    std::vector moves{move};
    moves.insert(moves.end(), others.begin(), others.end());
    for (const PointMove &each : moves) {
        if (const std::size_t count = pointCountOf(rig, each.object);
            count != each.offsets.size() && each.object.kind != ObjectRef::PartKind)
            return refuse(wrongOffsetCount, {std::to_string(count)});
    }
    return editEach(
        call, {&move.object, 1}, FURIKO_TEXT("Move Points"), [&](Rig own, const ObjectRef &object) {
            return movePoints(
                std::move(own), moves, snappedToKeys(rig, object, poseOf(call.document, at)),
                blendShape ? std::optional(parameterIndex(call.document, *blendShape, "blend_shape"))
                           : std::nullopt,
                along ? std::optional(parameterIndex(call.document, *along, "all_keys_of")) : std::nullopt);
        });
}

void BendAlongPath::define(CommandFields &fields)
{
    fields.declare(
        this, "keyform_path", FURIKO_TEXT("Bend along a Path"), Edits,
        "Bend meshes or warps in one keyform, by moving the handles of a smooth path through them.");
    fields.objects(objects);
    fields.keyform(at);
    fields("from*", from, "Two or more handles, each [x, y] in model units")
        .within(-hugeValue, hugeValue)
        .atMost(mostPathHandles);
    fields("to*", to, "Where each goes").within(-hugeValue, hugeValue).atMost(mostPathHandles);
    listReach(fields, blendShape, along);
}

Result<Change> BendAlongPath::run(const Call &call) const
{
    if (from.size() < 2 || from.size() != to.size())
        return refuse(unevenPath);
    const Shared<Rig> &rig = modelOf(call.document).rig;
    Poser poser(rig);
    poser.pose(snappedToKeys(*rig, objects.back(), poseOf(call.document, at)));
    std::vector<PointMove> moves = mapped(objects, [&](const ObjectRef &object) {
        return PointMove{object, offsetsAlongPath(posedPoints(poser, object), from, to)};
    });
    const PointMove last = moves.back();
    moves.pop_back();
    return MovePoints{last, moves, at, blendShape, along}.run(call);
}

static void listFields(FieldList &fields, Placement &placement)
{
    fields("angle*", placement.angle);
    fields("scale*", placement.scale);
    fields("position*", placement.position);
}

void PlaceRotation::define(CommandFields &fields)
{
    fields.declare(this, "rotation_set", FURIKO_TEXT("Turn or Scale Deformer"), Edits,
                   "Set a rotation deformer's angle, scale or position in one keyform, and give all three.",
                   [](FieldList &result, Placement &placement) { listFields(result, placement); });
    fields("object*", object);
    fields.keyform(at);
    fields("angle", angle, "Degrees, clockwise").within(-hugeValue, hugeValue);
    fields("scale", scale, "1 is as drawn").within(0.001f, 1000);
    fields("position", position, "[x, y] in model units").within(-hugeValue, hugeValue);
}

Result<Change> PlaceRotation::run(const Call &call, Placement &placement) const
{
    if (angle || scale || position)
        refuseElbows(call.document, object);
    return editEach(
        call, {&object, 1}, FURIKO_TEXT("Turn or Scale Deformer"),
        [&](const Rig &rig, const ObjectRef &) -> Result<Rig> {
            const std::vector<float> pose = snappedToKeys(rig, object, poseOf(call.document, at));
            Poser poser(rig);
            poser.pose(pose);
            const std::optional<Placement> was = placementOf(poser, object, pose);
            if (!was)
                return refuse(noShownRotation, {labelOf(rig, object)});
            placement = {angle.value_or(was->angle), scale.value_or(was->scale),
                         position.value_or(was->position)};
            return movePoints(rig, std::array{PointMove{object, {placement.position - was->position}}}, pose)
                .and_then([&](Rig moved) {
                    return turnRotation(std::move(moved), object, pose, placement.angle - was->angle,
                                        placement.scale / was->scale);
                });
        });
}

void TurnRotation::define(CommandFields &fields)
{
    fields.declare(this, "keyform_turn", FURIKO_TEXT("Turn or Scale Deformer"), Edits,
                   "Turn or scale a rotation deformer in one keyform.");
    fields("object*", object);
    fields.keyform(at);
    fields("degrees", degrees, "Clockwise, from where it is").within(-hugeValue, hugeValue);
    fields("scale", scale, "Times what it is").within(0, hugeValue);
}

Result<Change> TurnRotation::run(const Call &call) const
{
    refuseElbows(call.document, object);
    return editEach(
        call, {&object, 1}, FURIKO_TEXT("Turn or Scale Deformer"), [&](Rig rig, const ObjectRef &) {
            return turnRotation(std::move(rig), object, poseOf(call.document, at), degrees, scale);
        });
}

void MirrorKeyform::define(CommandFields &fields)
{
    fields.declare(
        this, "keyform_mirror", FURIKO_TEXT("Mirror Keyform"), Edits,
        "Make the keyform on the other side of a parameter's default the mirror image of this one.");
    fields.objects(objects);
    fields("parameter*", parameter);
    fields.keyform(at, "at*");
}

Result<Change> MirrorKeyform::run(const Call &call) const
{
    return editEach(call, objects, FURIKO_TEXT("Mirror Keyform"),
                    [&](const Rig &rig, const ObjectRef &object) {
                        return unlessSame(mirrorKeyform(rig, object, poseOf(call.document, at),
                                                        parameterIndex(call.document, parameter)),
                                          rig, nothingToMirror, object);
                    });
}

void SetKeyform::define(CommandFields &fields)
{
    fields.declare(this, "keyform_set", FURIKO_TEXT("Change Keyform"), Edits,
                   "Set the opacity, the colours or the draw order, in one keyform or, without at, in all.");
    fields.objects(objects);
    fields.keyform(at);
    fields("opacity", opacity).within(0, 1);
    fields("order", order, "Of a mesh").within(0, highestDrawOrder);
    fields("multiply", multiply, "The multiply colour: red, green and blue. It takes Cubism Core 4.2")
        .within(0, 1);
    fields("screen", screen, "The screen colour: red, green and blue. It takes Cubism Core 4.2").within(0, 1);
}

Result<Change> SetKeyform::run(const Call &call) const
{
    const std::vector<float> pose = poseOf(call.document, at.value_or(NamedValues()));
    const std::span<const float> edited = at ? pose : std::span<const float>();
    return editEach(call, objects, keyformChange(*this, *modelOf(call.document).rig, pose),
                    [&](Rig rig, const ObjectRef &object) {
                        Result<Rig> next = opacity ? setOpacity(std::move(rig), object, edited, *opacity)
                                                   : Result<Rig>(std::move(rig));
                        if (order && next)
                            next = setOrder(std::move(*next), object, edited, *order);
                        if (multiply && next)
                            next = setColor(std::move(*next), object, edited, &Look::multiply, *multiply);
                        return screen && next
                                   ? setColor(std::move(*next), object, edited, &Look::screen, *screen)
                                   : next;
                    });
}

static void listFields(FieldList &fields, CopiedKeyform &copy)
{
    fields("object*", copy.object).is(Field::MayBeGone);
    fields("points*", copy.form.points, "In the space of its deformer").within(-hugeValue, hugeValue);
    fields("opacity*", copy.form.look.opacity).within(0, 1);
    fields("multiply*", copy.form.look.multiply).within(0, 1);
    fields("screen*", copy.form.look.screen).within(0, 1);
    fields("order*", copy.form.order).within(0, highestDrawOrder);
    fields("angle*", copy.form.angle).within(-hugeValue, hugeValue);
    fields("scale*", copy.form.scale).within(-hugeValue, hugeValue);
}

void CopyKeyforms::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<CopiedKeyform> &copies) {
        result("forms*", copies);
    };
    fields.declare(this, "keyform_copy", FURIKO_TEXT("Copy Keyform"), Reads,
                   "Give meshes and deformers as they are in a pose, for keyform_paste.", listReport);
    fields.objects(objects);
    fields("at", at, "It may lie between keys: values by parameter id. Others are at their defaults");
}

Result<Change> CopyKeyforms::run(const Call &call, std::vector<CopiedKeyform> &copies) const
{
    for (const ObjectRef &object : objects)
        copies.push_back(
            {object, orThrow(copyKeyform(*modelOf(call.document).rig, object, poseOf(call.document, at)))});
    return {};
}

void PasteKeyforms::define(CommandFields &fields)
{
    fields.declare(this, "keyform_paste", FURIKO_TEXT("Paste Keyform"), Edits,
                   "Replace a keyform of each object with its copied one, or blend toward that. A single "
                   "form goes to any object with as many points.");
    fields.objects(objects);
    fields.keyform(at);
    fields("forms*", forms, "From keyform_copy");
    fields("share", share, "How much of the way; by default all").within(0, 1);
}

Result<Change> PasteKeyforms::run(const Call &call) const
{
    const std::vector<float> pose = poseOf(call.document, at);
    return editEach(call, objects, share == 1 ? FURIKO_TEXT("Paste Keyform") : FURIKO_TEXT("Blend Keyform"),
                    [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
                        const auto found = std::ranges::find_if(forms, [&](const CopiedKeyform &copy) {
                            return forms.size() == 1 || copy.object.id == object.id;
                        });
                        if (found == forms.end())
                            return refuse(notCopied, {labelOf(rig, object)});
                        CopiedForm form = found->form;
                        if (found->object.id
                            != object.id) // Two meshes do not share their place in the stack.
                            form.order = orderAt(rig, object, pose);
                        return pasteKeyform(std::move(rig), object, pose, form, share);
                    });
}

void SynthesizeCorners::define(CommandFields &fields)
{
    fields.declare(
        this, "keyform_corners", FURIKO_TEXT("Synthesize Corners"), Edits,
        "Make the keyforms that are off the default on two parameters the sums of what each does alone.");
    fields.objects(objects);
    fields("parameters*", parameters, "Two ids");
}

Result<Change> SynthesizeCorners::run(const Call &call) const
{
    if (parameters.size() != 2)
        return refuse(twoParameters);
    return editEach(call, objects, FURIKO_TEXT("Synthesize Corners"), [&](Rig rig, const ObjectRef &object) {
        return synthesizeCorners(std::move(rig), object,
                                 parameterIndex(call.document, parameters[0], "parameters"),
                                 parameterIndex(call.document, parameters[1], "parameters"));
    });
}

} // namespace furiko
