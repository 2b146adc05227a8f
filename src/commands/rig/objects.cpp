#include "furiko/commands/rig_commands.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/rig/structure_edits.h"
#include "furiko/rig/symmetry.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message oneNewHolder{Severity::Error, "bad-argument", FURIKO_TEXT("give either deformer or part")};
constexpr Message onlyMeshesMasked{Severity::Error, "wrong-kind",
                                   FURIKO_TEXT("“%1” is not a mesh, so it has no mask")};
constexpr Message onlyMeshesBlend{Severity::Error, "wrong-kind",
                                  FURIKO_TEXT("“%1” is not a mesh, so it has no blend mode")};
constexpr Message noTwins{Severity::Error, "no-twin",
                          FURIKO_TEXT("nothing on that side has a twin, with the other side in its name")};

constexpr Message oneTwin{Severity::Error, "bad-argument",
                          FURIKO_TEXT("a twin is chosen for one other object")};

/// Returns the objects on one side that have a twin on the other side.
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

} // namespace

void SetObjects::define(CommandFields &fields)
{
    fields.declare(this, "rig_set", FURIKO_TEXT("Change Object"), Edits,
                   "Rename, hide or lock parts, deformers and meshes.");
    fields.objects(objects);
    fields("name", name);
    fields("shown", shown);
    fields("blend", blend, "Of meshes. All but the first three take Cubism Core 6").oneOf(colorBlendNames);
    fields("locked", locked, "Against picking and dragging in the editor");
}

Result<Change> SetObjects::run(const Call &call) const
{
    const char *action = blend            ? FURIKO_TEXT("Change Blend Mode")
                         : name           ? FURIKO_TEXT("Rename Object")
                         : shown          ? (*shown ? FURIKO_TEXT("Show") : FURIKO_TEXT("Hide"))
                         : locked == true ? FURIKO_TEXT("Lock")
                                          : FURIKO_TEXT("Unlock");
    return editEach(call, objects, action, [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
        if (blend && object.kind != ObjectRef::MeshKind)
            return refuse(onlyMeshesBlend, {labelOf(rig, object)});
        if (blend) {
            change(rig.meshes[*indexOf(rig, object)], [&](Mesh &mesh) {
                mesh.compositing.color = *blend;
                mesh.compositing.alpha = AlphaBlend::Over;
            });
        }
        changeObject(rig, object, [&](auto &own) {
            own.name = name == own.id ? std::string() : name.value_or(own.name);
            own.locked = locked.value_or(own.locked);
        });
        return shown ? setShown(std::move(rig), object, *shown) : rig;
    });
}

void MoveObjects::define(CommandFields &fields)
{
    fields.declare(this, "rig_move", FURIKO_TEXT("Move Object"), Edits,
                   "Move objects into a deformer or into a part. They look as they did in the default pose.");
    fields.objects(objects);
    fields("deformer", deformer, "Its id; empty for none");
    fields("part", part, "Its id; empty for none");
}

Result<Change> MoveObjects::run(const Call &call) const
{
    if (deformer.has_value() == part.has_value())
        return refuse(oneNewHolder);
    const std::optional<std::string> &id = deformer ? deformer : part;
    return editEach(call, objects, FURIKO_TEXT("Move Object"), [&](Rig rig, const ObjectRef &object) {
        return (deformer ? reparent : moveToPart)(std::move(rig), object, id->empty() ? std::nullopt : id);
    });
}

void WrapObjects::define(CommandFields &fields)
{
    fields.declare(this, "rig_wrap", FURIKO_TEXT("Add Deformer"), Edits,
                   "Put a new warp or rotation deformer around meshes and deformers.", reportId);
    fields.objects(objects);
    fields("kind*", kind).oneOf({"warp", "rotation"});
}

Result<Change> WrapObjects::run(const Call &call, std::string &id) const
{
    const Rig &rig = *modelOf(call.document).rig;
    const bool isWarp = kind == InWarp;
    id = freeId(rig, ObjectRef::DeformerKind, isWarp ? "Warp" : "Rotation");
    return stepTo(withHandEdit(call.document, orThrow(isWarp ? wrapInWarp(rig, objects, id)
                                                             : wrapInRotation(rig, objects, id))),
                  about(call, objects,
                        isWarp ? FURIKO_TEXT("Add Warp Deformer") : FURIKO_TEXT("Add Rotation Deformer")));
}

void MaskMeshes::define(CommandFields &fields)
{
    fields.declare(this, "rig_mask", FURIKO_TEXT("Change Mask"), Edits,
                   "Clip meshes to another mesh, or stop that; or show them outside their masks.");
    fields.objects(objects);
    fields("mask", mask, "The id of a mesh");
    fields("on", isOn, "Whether that masks them; by default true");
    fields("inverted", inverted, "Show them outside their masks");
}

Result<Change> MaskMeshes::run(const Call &call) const
{
    return editEach(call, objects, FURIKO_TEXT("Change Mask"),
                    [&](Rig rig, const ObjectRef &object) -> Result<Rig> {
                        if (object.kind != ObjectRef::MeshKind)
                            return refuse(onlyMeshesMasked, {labelOf(rig, object)});
                        if (inverted)
                            change(rig.meshes[*indexOf(rig, object)],
                                   [&](Mesh &mesh) { mesh.compositing.invertedMask = *inverted; });
                        return mask ? setMask(std::move(rig), object.id, *mask, isOn) : rig;
                    });
}

void DeleteObjects::define(CommandFields &fields)
{
    fields.declare(this, "rig_delete", FURIKO_TEXT("Delete Object"), Removes,
                   "Remove meshes and deformers. What was in a deformer goes to that one's parent.");
    fields.objects(objects);
}

Result<Change> DeleteObjects::run(const Call &call) const
{
    Diagnostics passedOver;
    Result<Document> next = removeObjects(call.document, objects, &passedOver);
    notePassedOver(call, passedOver);
    return stepTo(std::move(next), about(call, objects, FURIKO_TEXT("Delete Object")));
}

void DuplicateObjects::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<ObjectRef> &copies) {
        result("objects*", copies, "The copies");
    };
    fields.declare(this, "rig_duplicate", FURIKO_TEXT("Duplicate Object"), Edits,
                   "Copy meshes, and deformers with all that is in them.", listReport);
    fields.objects(objects);
    fields("flip", flips, "Across the middle of the figure, with L and R swapped in names and parameters");
}

Result<Change> DuplicateObjects::run(const Call &call, std::vector<ObjectRef> &copies) const
{
    const Rig &rig = *modelOf(call.document).rig;
    return stepTo(
        withHandEdit(
            call.document,
            orThrow(duplicate(rig, objects, flips ? std::optional(middleOf(rig)) : std::nullopt, copies))),
        about(call, objects, flips ? FURIKO_TEXT("Duplicate and Flip") : FURIKO_TEXT("Duplicate Object")));
}

void MirrorObjects::define(CommandFields &fields)
{
    fields.declare(this, "rig_mirror", FURIKO_TEXT("Mirror onto the Other Side"), Edits | Slow,
                   "Give the twins of objects, whose names differ in L and R, the mirror images of their "
                   "keyforms, on the twins of their parameters.");
    fields.objects(objects, "objects");
    fields("from", from, "Without objects, all on this side of the character; by default left")
        .oneOf({"left", "right"});
    fields("onto", onto, "The twin of one object, where the names do not tell");
}

Result<Change> MirrorObjects::run(const Call &call) const
{
    const Rig &rig = *modelOf(call.document).rig;
    const std::vector<ObjectRef> chosen = objects ? *objects : objectsOnSide(rig, from == Left);
    if (chosen.empty())
        return refuse(noTwins);
    if (onto && (chosen.size() != 1 || chosen.front() == *onto))
        return refuse(oneTwin);
    return editEach(call, chosen, FURIKO_TEXT("Mirror onto the Other Side"),
                    [this, middle = middleOf(rig)](Rig own, const ObjectRef &object) {
                        return mirrorOntoTwin(std::move(own), object, middle, onto);
                    });
}

} // namespace furiko
