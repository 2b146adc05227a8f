#include "furiko/rig/rest_spaces.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/objects.h"

namespace furiko {

namespace {

Rig deformersAtRest(const Rig &rig, std::span<const float> rest, int only)
{
    std::vector<bool> isWanted(rig.deformers.size(), only == noIndex);
    for (int above = only; above != noIndex; above = rig.deformers[above]->parent)
        isWanted[above] = true;
    const Shared<Deformer> unwanted = Deformer{.kind = Rotation{.keyed = {.forms = {{}}}}};
    Rig bare{.canvas = rig.canvas, .groups = {{}}};
    for (const Shared<Deformer> &deformer : rig.deformers) {
        if (!isWanted[bare.deformers.size()]) {
            bare.deformers.push_back(unwanted);
            continue;
        }
        Deformer still{.parent = deformer->parent, .kind = deformer->kind};
        withShape(still, [&](auto &keyed) { keyed = {.forms = onAxes(std::move(keyed), {}, rest).forms}; });
        bare.deformers.emplace_back(std::move(still));
    }
    return bare;
}

} // namespace

RestSpaces::RestSpaces(const Rig &rig, int only)
    : m_pose(rig.parameterTable().defaultPose())
    , m_poser(deformersAtRest(rig, m_pose, only))
{}

template <typename Form>
Keyed<Form> RestSpaces::inModelUnits(Keyed<Form> keyed, int parent) const
{
    convertPoints(keyed, m_pose, [&space = of(parent)](Vec2 point) { return space.map(point); });
    return keyed;
}

template <typename Form>
Keyed<Form> RestSpaces::inSpaceOf(Keyed<Form> keyed, int parent) const
{
    convertPoints(keyed, m_pose, [&space = of(parent)](Vec2 point) { return space.unmap(point); });
    return keyed;
}

template Keyed<MeshForm> RestSpaces::inModelUnits(Keyed<MeshForm>, int) const;
template Keyed<WarpForm> RestSpaces::inModelUnits(Keyed<WarpForm>, int) const;
template Keyed<RotationForm> RestSpaces::inModelUnits(Keyed<RotationForm>, int) const;
template Keyed<MeshForm> RestSpaces::inSpaceOf(Keyed<MeshForm>, int) const;
template Keyed<WarpForm> RestSpaces::inSpaceOf(Keyed<WarpForm>, int) const;
template Keyed<RotationForm> RestSpaces::inSpaceOf(Keyed<RotationForm>, int) const;

} // namespace furiko
