#include "furiko/rig/deformer_edits.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

constexpr Message needsWarp{Severity::Error, "wrong-kind", FURIKO_TEXT("“%1” is not a warp deformer")};
constexpr Message needsRotation{Severity::Error, "wrong-kind",
                                FURIKO_TEXT("“%1” is not a rotation deformer")};

template <typename Kind>
const Kind *deformerOf(const Rig &rig, const ObjectRef &object)
{
    const std::optional<int> index =
        object.kind == ObjectRef::DeformerKind ? indexOf(rig, object) : std::nullopt;
    return index ? std::get_if<Kind>(&rig.deformers[*index]->kind) : nullptr;
}

std::vector<Vec2> sampled(const Warp &warp, std::span<const Vec2> lattice, int columns, int rows)
{
    std::vector<Vec2> points = latticeOver({{0, 0}, {1, 1}}, columns, rows);
    const Space space(warp, lattice, Space());
    for (Vec2 &point : points)
        point = space.map(point);
    return points;
}

/// Returns the weight of each handle in a line at `place`, which is counted in cells. The weights are those
/// of a Catmull-Rom spline that runs straight on beyond its ends.
std::vector<float> splineWeights(int cells, float place)
{
    std::vector<float> weights(cells + 1);
    const int cell = std::min(static_cast<int>(place), cells - 1);
    const float t = place - static_cast<float>(cell);
    const std::array shares{t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2,
                            t * (t * (4 - 3 * t) + 1) / 2, t * t * (t - 1) / 2};
    for (int i = 0; i < 4; ++i) {
        const int handle = cell - 1 + i, end = std::clamp(handle, 0, cells);
        weights[end] += handle == end ? shares[i] : 2 * shares[i];
        weights[2 * end - handle] -= handle == end ? 0 : shares[i];
    }
    return weights;
}

} // namespace

Warp divided(Warp warp, int columns, int rows)
{
    if (warp.columns != columns || warp.rows != rows)
        forEachForm(warp.keyed,
                    [&](WarpForm &form) { form.points = sampled(warp, form.points, columns, rows); });
    std::tie(warp.columns, warp.rows) = std::pair(columns, rows);
    return warp;
}

Result<Rig> divideWarp(Rig rig, const ObjectRef &object, int columns, int rows)
{
    const Warp *warp = deformerOf<Warp>(rig, object);
    if (!warp)
        return refuse(needsWarp, {labelOf(rig, object)});
    change(rig.deformers[*indexOf(rig, object)],
           [&](Deformer &own) { own.kind = divided(*warp, columns, rows); });
    return rig;
}

Result<Rig> movePivot(Rig rig, const ObjectRef &object, std::span<const float> pose, Vec2 offset)
{
    if (!deformerOf<Rotation>(rig, object))
        return refuse(needsRotation, {labelOf(rig, object)});
    const int index = *indexOf(rig, object);
    Poser poser(rig);
    poser.pose(pose);
    const Space *own = poser.spaceOf(index), *parent = poser.spaceOf(rig.deformers[index]->parent);
    if (!own || !parent)
        return refuse(deformerIsOff, {labelOf(rig, object)});
    const Vec2 origin = own->map({});
    const Vec2 inside = own->unmap(origin + offset),
               outside = parent->unmap(origin + offset) - parent->unmap(origin);
    if (!std::isfinite(norm(inside) + norm(outside)))
        return refuse(deformerIsOff, {labelOf(rig, object)});
    const auto shift = [](Vec2 by) {
        return [by](auto &moved) {
            withShape(moved, [&](auto &keyed) {
                for (auto &form : keyed.forms)
                    std::ranges::for_each(pointsOf(form), [&](Vec2 &point) { point += by; });
            });
        };
    };
    const auto shiftChildren = [&](auto &list) {
        for (auto &child : list) {
            if (child->parent == index)
                change(child, shift(inside * -1));
        }
    };
    change(rig.deformers[index], shift(outside));
    shiftChildren(rig.deformers);
    shiftChildren(rig.meshes);
    return rig;
}

BezierGrid::BezierGrid(const Warp &warp, int cells)
    : m_shape{warp.columns, warp.rows}
    , m_cells(cells)
{}

std::vector<Vec2> BezierGrid::handles(std::span<const Vec2> lattice) const
{
    return sampled(m_shape, lattice, m_cells, m_cells);
}

std::vector<Vec2> BezierGrid::latticeOffsets(std::span<const Vec2> handleOffsets) const
{
    std::vector<Vec2> offsets =
        latticeOver({{0, 0}, Vec2{1, 1} * static_cast<float>(m_cells)}, m_shape.columns, m_shape.rows);
    for (Vec2 &offset : offsets) {
        const std::vector<float> across = splineWeights(m_cells, offset.x),
                                 down = splineWeights(m_cells, offset.y);
        offset = {};
        for (std::size_t i = 0; i < handleOffsets.size(); ++i)
            offset += handleOffsets[i] * (across[i % across.size()] * down[i / across.size()]);
    }
    return offsets;
}

} // namespace furiko
