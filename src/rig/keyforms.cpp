#include "furiko/rig/keyforms.h"
#include "furiko/core/lists.h"

namespace furiko {
namespace {

void mixPoints(std::vector<Vec2> &from, const std::vector<Vec2> &to, float share)
{
    std::ranges::transform(from, to, from.begin(), [=](Vec2 a, Vec2 b) { return mix(a, b, share); });
}

} // namespace

Look mixForms(const Look &from, const Look &to, float share)
{
    Look look{std::lerp(from.opacity, to.opacity, share)};
    for (int c = 0; c < 3; ++c) {
        look.multiply[c] = std::lerp(from.multiply[c], to.multiply[c], share);
        look.screen[c] = std::lerp(from.screen[c], to.screen[c], share);
    }
    return look;
}

PartForm mixForms(const PartForm &from, const PartForm &to, float share)
{
    return {std::lerp(from.order, to.order, share)};
}

GlueForm mixForms(const GlueForm &from, const GlueForm &to, float share)
{
    return {std::lerp(from.intensity, to.intensity, share)};
}

WarpForm mixForms(WarpForm from, const WarpForm &to, float share)
{
    from.look = mixForms(from.look, to.look, share);
    mixPoints(from.points, to.points, share);
    return from;
}

MeshForm mixForms(MeshForm from, const MeshForm &to, float share)
{
    from.look = mixForms(from.look, to.look, share);
    from.order = std::lerp(from.order, to.order, share);
    mixPoints(from.points, to.points, share);
    return from;
}

RotationForm mixForms(RotationForm from, const RotationForm &to, float share)
{
    from.look = mixForms(from.look, to.look, share);
    from.origin = mix(from.origin, to.origin, share);
    from.angle = std::lerp(from.angle, to.angle, share);
    from.scale = std::lerp(from.scale, to.scale, share);
    return from;
}

std::optional<int> axisOn(const std::vector<Axis> &axes, int parameter)
{
    return indexIn(axes, parameter, &Axis::parameter);
}

std::size_t strideOf(const std::vector<Axis> &axes, std::size_t axis)
{
    std::size_t stride = 1;
    for (const Axis &earlier : std::span(axes).first(axis))
        stride *= earlier.keys.size();
    return stride;
}

std::vector<Axis> unionOf(std::vector<Axis> axes, const std::vector<Axis> &others)
{
    for (const Axis &other : others) {
        const std::optional<int> own = axisOn(axes, other.parameter);
        std::vector<float> &keys = own ? axes[*own].keys : axes.emplace_back(Axis{other.parameter}).keys;
        const float spacing = (other.keys.back() - other.keys.front()) / 200;
        for (const float key : other.keys) {
            if (std::ranges::none_of(keys, [&](float known) { return std::abs(known - key) <= spacing; }))
                keys.insert(std::ranges::upper_bound(keys, key), key);
        }
    }
    return axes;
}

int nearestKey(const Axis &axis, float value)
{
    return static_cast<int>(
        std::ranges::min_element(axis.keys, {}, [=](float key) { return std::abs(key - value); })
        - axis.keys.begin());
}

std::size_t nearestForm(const std::vector<Axis> &axes, std::span<const float> pose)
{
    std::size_t form = 0;
    for (std::size_t i = 0; i < axes.size(); ++i)
        form += strideOf(axes, i) * nearestKey(axes[i], pose[axes[i].parameter]);
    return form;
}

} // namespace furiko
