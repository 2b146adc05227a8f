#include "automatic/rig_builder.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

std::vector<float> sharesOf(std::span<const float> values, const std::vector<Axis> &axes)
{
    std::vector<float> shares(values.size());
    std::ranges::transform(values, axes, shares.begin(),
                           [](float value, const Axis &own) { return value / own.keys.back(); });
    return shares;
}

} // namespace

RigBuilder::RigBuilder(Rig flat, const Generators &generators, const Textures &textures)
    : rig(std::move(flat))
    , sources(generators.layers)
    , settings(generators.face)
    , face(findFace())
    , m_textures(textures)
{
    constexpr float spanOfTwoEyes = 0.4f; // This is a share of the face. One eye cannot locate its middle.
    const Box eyes = boundsOf(withRole({Role::EyeWhite, Role::Iris, Role::Eye}));
    middle =
        !eyes.isEmpty() && eyes.size().x > spanOfTwoEyes * face.size().x ? eyes.centre().x : face.centre().x;
}

Box RigBuilder::findFace() const
{
    using enum Role;
    if (const Box skin = boundsOf(withRole({Face})); !skin.isEmpty())
        return skin;
    const Box features = boundsOf(withRole({Iris, EyeWhite, Lash, Eye, Brow, Nose, Mouth, UpperLip}));
    Box box = features.isEmpty() ? features : features.grown(Vec2{1, 1} * (0.25f * features.size().x));
    box.include(boundsOf(withRole({FrontHair})));
    return box.isEmpty() ? boundsOf(withRole({BackHair, SideHair})) : box;
}

LayerSide RigBuilder::sideOf(int mesh) const
{
    constexpr float leastOnEachSide = 0.3f; // One eye of a turned face may reach a little over the middle.
    const Box box = boundsOf(mesh);
    if (sources[mesh].side != LayerSide::ByPlace)
        return sources[mesh].side;
    if (std::min(middle - box.min.x, box.max.x - middle) > leastOnEachSide * box.size().x)
        return LayerSide::Both;
    return box.centre().x >= middle ? LayerSide::Left : LayerSide::Right;
}

bool RigBuilder::isOn(LayerSide side, int mesh, Vec2 point) const
{
    const LayerSide own = sideOf(mesh);
    return own == LayerSide::Both ? (point.x >= middle) == (side == LayerSide::Left) : own == side;
}

PaintProfile RigBuilder::profileOf(std::span<const int> meshes, LayerSide side) const
{
    const bool anyShown = std::ranges::any_of(meshes, [this](int mesh) { return showsAtRest(mesh); });
    std::vector<PaintProfile::Sheet> sheets;
    float left = std::numeric_limits<float>::lowest(), right = -left;
    for (const int mesh : meshes) {
        if ((anyShown && !showsAtRest(mesh))
            || (side != LayerSide::Both && sideOf(mesh) != side && sideOf(mesh) != LayerSide::Both))
            continue;
        const SourceLayer &source = sources[mesh];
        sheets.push_back({textureOf(*rig.meshes[mesh], m_textures).levels().front(),
                          {source.inTexture, source.inTexture + source.onCanvas.size()},
                          boundsOf(mesh)});
        if (side != LayerSide::Both && sideOf(mesh) == LayerSide::Both)
            (side == LayerSide::Left ? left : right) = middle;
    }
    return {sheets, left, right};
}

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
    const auto isShown = [this](int mesh) { return showsAtRest(mesh); };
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
        box.include(boundsOf(mesh)); // The rest of a split layer is in another mesh.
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

RigBuilder::Frame RigBuilder::addWarp(const std::string &id, const Frame &parent, const Box &box, int cells,
                                      const std::vector<Axis> &axes, const Field &field)
{
    Warp warp{
        .columns = cells, .rows = cells, .keyed = {.forms = {{.points = latticeOver(box, cells, cells)}}}};
    addAxes(warp.keyed, axes, [&](WarpForm &form, std::span<const float> values) {
        const std::vector<float> shares = sharesOf(values, axes);
        std::ranges::transform(form.points, form.points.begin(),
                               [&](Vec2 point) { return parent.local(field(point, shares)); });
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

void RigBuilder::shape(int mesh, const std::vector<Axis> &axes, const Field &field, const Fade &fade)
{
    if (rig.meshes[mesh]->keyed.forms.size() * strideOf(axes, axes.size()) > keyformLimit) {
        overfull.insert(mesh);
        return;
    }
    change(rig.meshes[mesh], [&](Mesh &own) {
        addAxes(own.keyed, axes, [&](MeshForm &form, std::span<const float> values) {
            const std::vector<float> shares = sharesOf(values, axes);
            for (Vec2 &point : field ? std::span(form.points) : std::span<Vec2>())
                point = field(point, shares);
            form.look.opacity *= fade ? fade(shares) : 1;
        });
    });
}

void RigBuilder::toggle(int mesh, const Axis &axis, bool shows)
{
    constexpr std::size_t mostKeyforms = 512, mostAxes = 8;
    if (const Keyed<MeshForm> &keyed = rig.meshes[mesh]->keyed;
        2 * keyed.forms.size() > mostKeyforms || keyed.axes.size() >= mostAxes)
        m_waitingToggles[mesh].emplace_back(axis, shows);
    else
        fade(mesh, {axis}, [=](std::span<const float> on) { return shows ? on[0] : 1 - on[0]; });
}

RigBuilder::Frame RigBuilder::fadingFrameFor(int mesh, Frame frame)
{
    constexpr int cells = 6;
    constexpr std::size_t togglesOnWarp = 6;
    for (std::size_t count = 0; const auto &waiting : m_waitingToggles[mesh]) {
        if (count++ % togglesOnWarp == 0)
            frame = addWarp(rig.meshes[mesh]->id + "Toggles", frame, reachOf({&mesh, 1}), cells, {},
                            [](Vec2 point, std::span<const float>) { return point; });
        change(rig.deformers.back(), [&](Deformer &own) {
            addAxes(std::get<Warp>(own.kind).keyed, {waiting.first},
                    [&](WarpForm &form, std::span<const float> on) {
                        form.look.opacity *= waiting.second ? on[0] : 1 - on[0];
                    });
        });
    }
    return frame;
}

void RigBuilder::putOver(int mesh, int other)
{
    change(rig.meshes[mesh], [&](Mesh &own) {
        for (MeshForm &form : own.keyed.forms)
            form.order = sources[other].order + 1;
    });
}

void RigBuilder::place(int mesh, const Frame &parent)
{
    const Frame frame = fadingFrameFor(mesh, parent);
    change(rig.meshes[mesh], [&](Mesh &own) {
        own.parent = frame.deformer;
        for (MeshForm &form : own.keyed.forms)
            std::ranges::transform(form.points, form.points.begin(),
                                   [&](Vec2 point) { return frame.local(point); });
    });
}

void RigBuilder::setMasks(int mesh, std::vector<int> masks)
{
    std::erase(masks, mesh);
    if (!masks.empty())
        change(rig.meshes[mesh], [&](Mesh &own) { own.compositing.masks = masks; });
}

} // namespace furiko
