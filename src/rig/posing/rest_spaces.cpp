#include "furiko/rig/rest_spaces.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/objects.h"

namespace furiko {

namespace {

Rig deformersAtRest(const Rig &rig, std::span<const float> rest)
{
    Rig bare{.canvas = rig.canvas, .groups = {{}}};
    for (const Shared<Deformer> &deformer : rig.deformers) {
        Deformer still{.parent = deformer->parent, .kind = deformer->kind};
        withShape(still, [&](auto &keyed) { keyed = {.forms = onAxes(std::move(keyed), {}, rest).forms}; });
        bare.deformers.emplace_back(std::move(still));
    }
    return bare;
}

} // namespace

RestSpaces::RestSpaces(const Rig &rig)
    : m_pose(rig.parameterTable().defaultPose())
    , m_poser(deformersAtRest(rig, m_pose))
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
