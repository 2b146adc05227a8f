#include "furiko/model/motion.h"

#include <algorithm>

namespace furiko {
namespace {

Vec2 bezierAt(Vec2 from, const CurveKey &to, float t)
{
    const Vec2 middle = mix(to.leaving, to.arriving, t);
    return mix(mix(mix(from, to.leaving, t), middle, t), mix(middle, mix(to.arriving, to.point, t), t), t);
}

/// Returns the Bézier parameter at `time`. Bisection finds it for handles of any shape.
float bezierShareAt(Vec2 from, const CurveKey &to, float time)
{
    float share = 0.5f;
    for (int halvings = 2; halvings <= 21; ++halvings)
        share += std::ldexp(bezierAt(from, to, share).x < time ? 1.0f : -1.0f, -halvings);
    return share;
}

} // namespace

float Curve::valueAt(float time, bool restrictedBeziers) const
{
    const auto next =
        std::ranges::upper_bound(keys, time, {}, [](const CurveKey &key) { return key.point.x; });
    if (next == keys.begin() || next == keys.end())
        return (next == keys.begin() ? keys.front() : keys.back()).point.y;

    const Vec2 from = next[-1].point;
    const float share = (time - from.x) / (next->point.x - from.x);
    switch (next->easing) {
    case Easing::Bezier:
        return bezierAt(from, *next,
                        restrictedBeziers || share == 0 ? share : bezierShareAt(from, *next, time))
            .y;
    case Easing::Stepped:
        return from.y;
    case Easing::InverseStepped:
        return next->point.y;
    case Easing::Linear:
        break;
    }
    return mix(from, next->point, share).y;
}

float Curve::loopedValueAt(float time, float period, bool restrictedBeziers) const
{
    const CurveKey &last = keys.back();
    if (time < last.point.x || time >= period)
        return valueAt(time, restrictedBeziers);
    const float share = last.easing == Easing::Stepped ? 0
                        : last.easing == Easing::InverseStepped
                            ? 1
                            : (time - last.point.x) / (period - last.point.x);
    return std::lerp(last.point.y, keys.front().point.y, share);
}

const Curve *Motion::curve(Curve::Target target, std::string_view id) const
{
    const auto found =
        std::ranges::find_if(curves, [&](const Curve &own) { return own.target == target && own.id == id; });
    return found == curves.end() ? nullptr : &*found;
}

} // namespace furiko
