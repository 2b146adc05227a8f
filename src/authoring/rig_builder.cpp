#include "rig_builder.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

std::vector<int> RigBuilder::withRole(std::initializer_list<Role> roles) const
{
    std::vector<int> meshes;
    for (int i = 0; i < std::ssize(sources); ++i) {
        if (std::ranges::count(roles, sources[i].role) > 0)
            meshes.push_back(i);
    }
    return meshes;
}

Box RigBuilder::boundsOf(std::span<const int> meshes) const
{
    const auto isShown = [this](int mesh) {
        bool shown = rig.meshes[mesh]->enabled;
        for (int part = rig.meshes[mesh]->part; part != noIndex; part = rig.parts[part]->parent)
            shown &= rig.parts[part]->visible;
        return shown;
    };
    const bool anyShown = std::ranges::any_of(meshes, isShown);
    Box box;
    for (const int mesh : meshes) {
        if (!anyShown || isShown(mesh))
            box.include(Box{toModelUnits(sources[mesh].onCanvas.min, rig.canvas),
                            toModelUnits(sources[mesh].onCanvas.max, rig.canvas)});
    }
    return box;
}

Box RigBuilder::reachOf(std::span<const int> meshes) const
{
    Box box;
    for (const int mesh : meshes) {
        for (const MeshForm &form : rig.meshes[mesh]->keyed.forms)
            box.include(form.points);
    }
    return box.grown(box.size() * 0.02f);
}

Axis RigBuilder::axis(const std::string &parameter) const
{
    const int index = *rig.parameterTable().indexOf(parameter);
    const Parameter &range = rig.parameters[index];
    return {index, range.minimum < 0 ? std::vector<float>{range.minimum, 0, range.maximum}
                                     : std::vector{range.minimum, range.maximum}};
}

void RigBuilder::apply(std::span<Vec2> points, const std::vector<Axis> &axes, std::span<const float> values,
                       const Field &field)
{
    std::vector<float> shares(values.size());
    std::ranges::transform(values, axes, shares.begin(),
                           [](float value, const Axis &own) { return value / own.keys.back(); });
    for (Vec2 &point : points)
        point = field(point, shares);
}

RigBuilder::Frame RigBuilder::addWarp(const std::string &id, const Frame &parent, const Box &box, int cells,
                                      const std::vector<Axis> &axes, const Field &field)
{
    Warp warp{
        .columns = cells, .rows = cells, .keyed = {.forms = {{.points = latticeOver(box, cells, cells)}}}};
    addAxes(warp.keyed, axes, [&](WarpForm &form, std::span<const float> values) {
        apply(form.points, axes, values, field);
        std::ranges::transform(form.points, form.points.begin(),
                               [&](Vec2 point) { return parent.local(point); });
    });
    rig.deformers.emplace_back(Deformer{
        .id = freeId(rig, ObjectRef::DeformerKind, id), .parent = parent.deformer, .kind = std::move(warp)});
    return {static_cast<int>(rig.deformers.size()) - 1, box.min, box.size()};
}

RigBuilder::Frame RigBuilder::addRotation(const std::string &id, const Frame &parent, Vec2 pivot,
                                          const Axis &turning, float degrees)
{
    const float pixel = 1 / rig.canvas.pixelsPerUnit;
    Rotation rotation{.keyed = {.forms = {{.origin = parent.local(pivot), .scale = pixel}}}};
    addAxes(rotation.keyed, {turning}, [&](RotationForm &form, std::span<const float> values) {
        form.angle = degrees * values[0] / turning.keys.back();
    });
    rig.deformers.emplace_back(Deformer{.id = id, .parent = parent.deformer, .kind = std::move(rotation)});
    return {static_cast<int>(rig.deformers.size()) - 1, pivot, {pixel, pixel}};
}

void RigBuilder::shape(int mesh, const std::vector<Axis> &axes, const Field &field)
{
    change(rig.meshes[mesh], [&](Mesh &own) {
        addAxes(own.keyed, axes, [&](MeshForm &form, std::span<const float> values) {
            apply(form.points, axes, values, field);
        });
    });
}

void RigBuilder::place(int mesh, const Frame &frame)
{
    change(rig.meshes[mesh], [&](Mesh &own) {
        own.parent = frame.deformer;
        for (MeshForm &form : own.keyed.forms)
            std::ranges::transform(form.points, form.points.begin(),
                                   [&](Vec2 point) { return frame.local(point); });
    });
}

void RigBuilder::addMasks(int mesh, std::span<const int> masks)
{
    if (rig.meshes[mesh]->compositing.masks.empty()) // Two lists would add up, not narrow each other.
        change(rig.meshes[mesh],
               [&](Mesh &own) { own.compositing.masks.assign(masks.begin(), masks.end()); });
}

} // namespace furiko
