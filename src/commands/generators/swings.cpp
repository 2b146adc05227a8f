#include "furiko/commands/generator_commands.h"

#include "furiko/authoring/swing.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message objectsFixed{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a swing keeps its objects; delete it, and put a new one")};
constexpr Message skeletonMeshesFixed{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("a skeleton keeps its meshes; delete it, and put a new one")};
constexpr Message hasSkeletonAlready{Severity::Error, "has-skeleton",
                                     FURIKO_TEXT("“%1” has a skeleton already")};

constexpr Message onlyArmsHold{Severity::Error, "bad-argument", FURIKO_TEXT("only an arm can hold a prop")};

Skeleton newSkeleton(const Document &document, const std::vector<std::string> &meshes, Limb limb)
{
    for (const std::string &mesh : meshes) {
        if (skeletonOf(document, mesh))
            throw Error({hasSkeletonAlready, {labelOf(*modelOf(document).rig, {ObjectRef::MeshKind, mesh})}});
    }
    return orThrow(proposeSkeleton(document, meshes, limb));
}

} // namespace

void PutSwing::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Swing &swing) { result("swing*", swing); };
    fields.declare(this, "swing_put", FURIKO_TEXT("Change Swing"), Edits | Slow,
                   "Make meshes or deformers swing, or change a swing: it brings a warp, parameters and a "
                   "pendulum group.",
                   listReport);
    fields("id", id, "Without one, a new one is made");
    fields.merge(values);
}

Result<Change> PutSwing::run(const Call &call, Swing &swing) const
{
    modelOf(call.document);
    const Swing *old = itemNamed(id, call.document.generators->swings, "swings");
    const Swing given = patched(old ? *old : Swing(), values);
    if (old && given.objects != old->objects)
        return refuse(objectsFixed);
    const Swing base = old ? *old : orThrow(proposeSwing(call.document, given.objects));
    const bool takesPreset = values.has(&Swing::preset) && given.preset != base.preset;
    swing = withinLimits(patched(takesPreset ? withPreset(base, given.preset) : base, values));
    std::tie(swing.id, swing.objects) = std::tie(base.id, base.objects);
    swing.isAutomatic = old && swing == *old && old->isAutomatic;
    return generatorStepTo(call, old && swing == *old ? call.document : putSwing(call.document, swing),
                           about(swing.name, old ? FURIKO_TEXT("Change Swing") : FURIKO_TEXT("Add Swing")));
}

void DeleteSwing::define(CommandFields &fields)
{
    fields.declare(this, "swing_delete", FURIKO_TEXT("Remove Swing"), Removes,
                   "Remove a swing with all that it made.", reportId);
    fields("id*", id);
    fields("keep_keyforms", keepsKeyforms, "Leave what it made as plain keyforms and custom groups");
}

Result<Change> DeleteSwing::run(const Call &call, std::string &removed) const
{
    const Swing &swing = *itemNamed(removed = id, call.document.generators->swings, "swings");
    if (keepsKeyforms)
        return stepTo(flattenSwing(call.document, id),
                      about(swing.name, FURIKO_TEXT("Turn Swing into Keyforms")));
    return generatorStepTo(call, removeSwing(call.document, id),
                           about(swing.name, FURIKO_TEXT("Remove Swing")));
}

void PutSkeleton::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Skeleton &skeleton) { result("skeleton*", skeleton); };
    fields.declare(this, "skeleton_put", FURIKO_TEXT("Change Skeleton"), Edits | Slow,
                   "Give meshes bones that bend them, or move the joints: it brings keyforms, parameters and "
                   "pendulum groups.",
                   listReport);
    fields("id", id, "Without one, a new one is made");
    fields.merge(values);
    fields("limb", limb, "The kind of a new one; by default tail. An arm is posed, and has no pendulums")
        .oneOf(limbNames);
}

Result<Change> PutSkeleton::run(const Call &call, Skeleton &skeleton) const
{
    modelOf(call.document);
    const Skeleton *old = itemNamed(id, call.document.generators->skeletons, "skeletons");
    if (old && patched(*old, values).meshes != old->meshes)
        return refuse(skeletonMeshesFixed);
    const Skeleton base = old ? *old : newSkeleton(call.document, values.values.meshes, limb);
    skeleton = patched(base, values);
    std::tie(skeleton.id, skeleton.meshes) = std::tie(base.id, base.meshes);
    for (const std::string &prop : skeleton.props) {
        if (!skeleton.isArm)
            return refuse(onlyArmsHold);
        if (const Skeleton *holder = skeletonOf(call.document, prop);
            findIn(skeleton.meshes, prop) || (holder && holder != old))
            return refuse(hasSkeletonAlready,
                          {labelOf(*modelOf(call.document).rig, {ObjectRef::MeshKind, prop})});
    }
    skeleton.isAutomatic = old && skeleton == *old && old->isAutomatic;
    return generatorStepTo(
        call, old && skeleton == *old ? call.document : putSkeleton(call.document, skeleton),
        about(skeleton.name, old ? FURIKO_TEXT("Change Skeleton") : FURIKO_TEXT("Add Skeleton")));
}

void ReachWithArm::define(CommandFields &fields)
{
    fields.declare(
        this, "skeleton_reach", FURIKO_TEXT("Reach with an Arm"), Reads,
        "Give the values of an arm's shoulder and elbow that bring its hand to a point.",
        [](FieldList &result, NamedValues &values) { result("values*", values, "By parameter id"); });
    fields("id*", id);
    fields("point*", point, "[x, y] in model units").within(-hugeValue, hugeValue);
    fields("at", at, "The pose to start from: values by parameter id. Others are at their defaults");
}

Result<Change> ReachWithArm::run(const Call &call, NamedValues &values) const
{
    const Skeleton &arm = *itemNamed(id, call.document.generators->skeletons, "skeletons");
    for (const auto &[parameter, value] :
         orThrow(reachingFor(arm, modelOf(call.document).rig, poseOf(call.document, at), point)))
        values[parameter] = value;
    return {};
}

void DeleteSkeleton::define(CommandFields &fields)
{
    fields.declare(this, "skeleton_delete", FURIKO_TEXT("Remove Skeleton"), Removes,
                   "Remove a skeleton with all that it made.", reportId);
    fields("id*", id);
}

Result<Change> DeleteSkeleton::run(const Call &call, std::string &removed) const
{
    const Skeleton &skeleton = *itemNamed(removed = id, call.document.generators->skeletons, "skeletons");
    return generatorStepTo(call, removeSkeleton(call.document, id),
                           about(skeleton.name, FURIKO_TEXT("Remove Skeleton")));
}

} // namespace furiko
