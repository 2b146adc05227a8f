#include "furiko/model/knots.h"

#include "furiko/core/text.h"

#include <algorithm>

namespace furiko {

Knots knotsOf(const Curve &curve, bool restrictedBeziers)
{
    Knots knots;
    for (const CurveKey &key : curve.keys) {
        Knot knot{.point = key.point, .id = key.id};
        if (!knots.empty()) {
            Knot &before = knots.back();
            before.easing = knot.easing = key.easing;
            const double seconds = double{key.point.x} - before.point.x;
            const auto handle = [&](Vec2 from, Vec2 to) {
                return Knot::Handle{restrictedBeziers ? 1.0 / 3 : (double{to.x} - from.x) / seconds,
                                    (double{to.y} - from.y) / seconds};
            };
            if (seconds > 0 && key.easing == Easing::Bezier) {
                before.out = handle(before.point, key.leaving);
                knot.in = handle(key.arriving, key.point);
            } else if (seconds > 0 && key.easing == Easing::Linear) {
                before.out.setSlope((key.point.y - before.point.y) / seconds);
                knot.in = before.out;
            }
            knot.out.setSlope(knot.in.slope());
            if (knots.size() == 1)
                before.in.setSlope(before.out.slope());
        } else if (curve.target == Curve::Target::PartOpacity) {
            knot.easing = Easing::Stepped;
        }
        knots.push_back(knot);
    }
    return knots;
}

std::vector<CurveKey> keysOf(const Knots &knots)
{
    const auto tidy = [](double value) { return static_cast<float>(std::round(value * 1e6) / 1e6) + 0.0f; };
    std::vector<CurveKey> keys;
    for (const Knot *before = nullptr; const Knot &knot : knots) {
        CurveKey &key = keys.emplace_back(
            CurveKey{.point = knot.point, .easing = before ? before->easing : Easing::Linear, .id = knot.id});
        if (before && key.easing == Easing::Bezier) {
            const double seconds = double{knot.point.x} - before->point.x;
            const auto tipOf = [&](Vec2 point, Knot::Handle handle, double span) {
                return Vec2{tidy(point.x + handle.reach * span), tidy(point.y + handle.rise * span)};
            };
            key.leaving = tipOf(before->point, before->out, seconds);
            key.arriving = tipOf(knot.point, knot.in, -seconds);
        }
        before = &knot;
    }
    return keys;
}

double smoothSlope(Vec2 before, Vec2 at, Vec2 after)
{
    if (!(before.x < at.x && at.x < after.x))
        return 0;
    const double in = (at.y - before.y) / (at.x - before.x), out = (after.y - at.y) / (after.x - at.x);
    if (in * out <= 0)
        return 0;
    const double steepest = 3 * std::min(std::abs(in), std::abs(out)); // A steeper cubic overshoots.
    return std::clamp<double>((after.y - before.y) / (after.x - before.x), -steepest, steepest);
}

double smoothSlope(const Knots &knots, std::size_t index)
{
    return index == 0 || index + 1 >= knots.size()
               ? 0
               : smoothSlope(knots[index - 1].point, knots[index].point, knots[index + 1].point);
}

void smoothSeam(Knots &knots, float duration)
{
    if (knots.size() < 2 || knots.front().point.x != 0
        || knots.back().point != Vec2{duration, knots.front().point.y})
        return;
    const double slope =
        smoothSlope(knots[knots.size() - 2].point - Vec2{duration, 0}, knots[0].point, knots[1].point);
    knots.front().setSlope(slope);
    knots.back().setSlope(slope);
}

void replaceKnots(Knots &knots, float from, float to, const Knots &added)
{
    const auto timeOf = [](const Knot &knot) { return knot.point.x; };
    const auto first = std::ranges::lower_bound(knots, from - sameKeyTime, {}, timeOf);
    const auto end = std::ranges::upper_bound(knots, to + sameKeyTime, {}, timeOf);
    const auto isSmooth = [&](std::size_t index) {
        if (index >= knots.size())
            return false;
        const double slope = smoothSlope(knots, index), slack = 1e-3 * (1 + std::abs(slope));
        return std::abs(knots[index].in.slope() - slope) < slack
               && std::abs(knots[index].out.slope() - slope) < slack;
    };
    const auto start = static_cast<std::size_t>(first - knots.begin());
    const bool smoothsBefore = start > 0 && isSmooth(start - 1);
    const bool smoothsAfter = isSmooth(static_cast<std::size_t>(end - knots.begin()));
    knots.insert(knots.erase(first, end), added.begin(), added.end());
    if (smoothsBefore)
        knots[start - 1].setSlope(smoothSlope(knots, start - 1));
    if (const std::size_t after = start + added.size(); smoothsAfter)
        knots[after].setSlope(smoothSlope(knots, after));
}

} // namespace furiko
