#include "furiko/document/generator_results.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/rest_spaces.h"

namespace furiko {

std::vector<Parameter> swingParameters(const Swing &swing, bool isSideways)
{
    std::vector<Parameter> parameters;
    for (int k = 1; (isSideways ? swing.sideways : swing.upAndDown) && k <= swing.segments; ++k) {
        const std::string suffix = (isSideways ? "X" : "Y") + std::to_string(k);
        parameters.push_back({.id = "ParamSwing_" + swing.id + '_' + suffix,
                              .name = swing.name + ' ' + suffix,
                              .folder = "Sway"});
    }
    return parameters;
}

std::vector<Parameter> swingParameters(const Swing &swing)
{
    std::vector<Parameter> parameters = swingParameters(swing, true);
    std::ranges::copy(swingParameters(swing, false), std::back_inserter(parameters));
    return parameters;
}

std::vector<Parameter> boneParameters(const Skeleton &skeleton)
{
    constexpr float tailDegrees = 20;
    constexpr float wingDegrees = 30;
    constexpr std::array<float, Skeleton::mostBones> armDegrees{180, 135, 45, 30};
    std::vector<Parameter> parameters;
    for (std::size_t bone = 1; bone < skeleton.joints.size(); ++bone) {
        const float end = skeleton.isArm                ? armDegrees[std::min(bone, armDegrees.size()) - 1]
                          : skeleton.joints.size() == 2 ? wingDegrees
                                                        : tailDegrees;
        parameters.push_back({"ParamBone_" + skeleton.id + '_' + std::to_string(bone), -end, end, 0,
                              skeleton.name + ' ' + std::to_string(bone), "Bones"});
    }
    return parameters;
}

std::vector<BakedMesh> measureBakedMeshes(const Rig &rig, const Bake &bake,
                                          std::span<const std::string> meshes)
{
    const RestSpaces spaces(rig);
    const std::vector<int> parameters = rig.parameterTable().indicesOf(bake.allParameters());
    std::vector<float> rest(spaces.pose().begin(), spaces.pose().end());
    for (const int parameter : parameters)
        rest[parameter] = rig.parameters[parameter].middle();

    std::vector<BakedMesh> measured;
    for (const std::string &id : meshes) {
        const Mesh &mesh = *rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, id})];
        if (std::ranges::none_of(
                parameters, [&](int parameter) { return axisOn(mesh.keyed.axes, parameter).has_value(); }))
            continue;
        BakedMesh &baked = measured.emplace_back(BakedMesh{id, mesh.uvs, mesh.triangles});
        for (const int parameter : parameters) {
            const Parameter &range = rig.parameters[parameter];
            const Axis axis{parameter, {range.minimum, range.middle(), range.maximum}};
            const std::vector<MeshForm> forms =
                spaces.inModelUnits(onAxes(mesh.keyed, {axis}, rest), mesh.parent).forms;
            baked.offsets.push_back(summed(forms[0], forms[1], -1).points);
            baked.offsets.push_back(summed(forms[2], forms[1], -1).points);
        }
    }
    return measured;
}

} // namespace furiko
