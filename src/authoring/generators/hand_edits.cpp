#include "furiko/authoring/hand_edits.h"

#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/rest_spaces.h"
#include "generators/keyform_generator.h"

#include <set>

namespace furiko {

namespace {

constexpr Message parameterKept{Severity::Notice, "parameter-kept",
                                FURIKO_TEXT("the parameter “%1” stays for your motions, or for the keyforms "
                                            "that you shaped by hand; delete it if you "
                                            "no longer want them")};

bool isUnchanged(const Rig &edited, const Rig &before, const ObjectRef &object)
{
    const std::optional<int> now = indexOf(edited, object), was = indexOf(before, object);
    return now && was
           && (object.kind == ObjectRef::MeshKind ? edited.meshes[*now] == before.meshes[*was]
                                                  : edited.deformers[*now] == before.deformers[*was]);
}

/// Moves joints and the bounds of swings as the deformers around their objects were moved.
void followDeformers(Generators &generators, const Rig &edited, const Rig &before)
{
    const RestSpaces now(edited), was(before);
    const auto shiftAt = [&](const ObjectRef &object, Vec2 point) {
        if (!isUnchanged(edited, before, object))
            return Vec2();
        const int parent = parentDeformerOf(before, object);
        const Vec2 local = was.of(parent).unmap(point);
        return now.of(parent).map(local) - was.of(parent).map(local);
    };
    for (Skeleton &skeleton : generators.skeletons) {
        for (std::size_t i = 0; i < skeleton.joints.size() && !skeleton.meshes.empty(); ++i) {
            Vec2 &joint = skeleton.joints[i];
            const ObjectRef bone{ObjectRef::DeformerKind,
                                 skeleton.rotations.empty()
                                     ? ""
                                     : skeleton.rotations[std::min(i, skeleton.rotations.size() - 1)]};
            const std::optional<int> is = indexOf(edited, bone), used = indexOf(before, bone);
            // An arm's joints are the origins of its rotations, and its tip goes with the last of those.
            joint += is && used ? now.of(*is).map(was.of(*used).unmap(joint))
                                      - was.of(*used).map(was.of(*used).unmap(joint))
                                : shiftAt({ObjectRef::MeshKind, skeleton.meshes.front()}, joint);
        }
    }
    for (Swing &swing : generators.swings) {
        if (swing.warps.empty())
            continue;
        const Vec2 shift = shiftAt({ObjectRef::DeformerKind, swing.warps.front()}, swing.bounds.centre());
        swing.bounds = {swing.bounds.min + shift, swing.bounds.max + shift};
    }
}

std::set<std::string> generatedParametersOf(const Generators &generators)
{
    std::set<std::string> ids;
    for (const Swing &swing : generators.swings)
        std::ranges::transform(swingParameters(swing), std::inserter(ids, ids.end()), &Parameter::id);
    for (const Skeleton &skeleton : generators.skeletons)
        std::ranges::transform(boneParameters(skeleton), std::inserter(ids, ids.end()), &Parameter::id);
    for (const Bake &bake : generators.bakes)
        std::ranges::copy(bake.allParameters(), std::inserter(ids, ids.end()));
    return ids;
}

} // namespace

Document withGeneratorsFollowing(Document edited, const Document &before)
{
    // An edit that changes `generators` has run the generators itself.
    if (!edited.loadedModel() || !before.loadedModel() || edited.generators != before.generators
        || edited.loadedModel()->rig == before.loadedModel()->rig || edited.parameters != before.parameters)
        return edited;
    const Rig &old = *before.loadedModel()->rig;
    Rig rig = *edited.loadedModel()->rig;
    const auto carry = [&](const auto &generators) {
        for (const auto &recipe : generators) {
            const KeyformGenerator generator = generatorOf(recipe, old);
            if (!std::ranges::all_of(generator.objects,
                                     [&](const ObjectRef &object) { return isUnchanged(rig, old, object); }))
                rig = withNeutralEditsCarried(std::move(rig), old, generator);
        }
    };
    carry(before.generators->swings);
    carry(before.generators->skeletons);
    carry(before.generators->bakes);
    if (rig.deformers != old.deformers)
        change(edited.generators, [&](Generators &generators) { followDeformers(generators, rig, old); });
    return withRig(std::move(edited), std::move(rig));
}

Diagnostics keptParameterNotes(const Document &edited, const Document &before)
{
    const std::set<std::string> stillGenerated = generatedParametersOf(*edited.generators);
    Diagnostics notes;
    for (const std::string &id : generatedParametersOf(*before.generators)) {
        if (const Parameter *parameter = edited.parameters->find(id);
            parameter && !stillGenerated.contains(id))
            notes.push_back({parameterKept, {parameter->label()}});
    }
    return notes;
}

} // namespace furiko
