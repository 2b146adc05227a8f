#include "furiko/model/motion.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <numeric>
#include <tuple>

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

std::size_t Curve::splitAt(float time, bool restrictedBeziers)
{
    const auto next = std::ranges::lower_bound(keys, time - sameKeyTime, {},
                                               [](const CurveKey &key) { return key.point.x; });
    const auto index = static_cast<std::size_t>(next - keys.begin());
    if (next != keys.end() && next->point.x <= time + sameKeyTime)
        return index;
    CurveKey added{{time, valueAt(time, restrictedBeziers)}};
    if (next != keys.begin() && next != keys.end())
        added.easing = next->easing;
    if (added.easing == Easing::Bezier) {
        const Vec2 from = next[-1].point;
        if (restrictedBeziers) {
            next->leaving.x = std::lerp(from.x, next->point.x, 1.0f / 3);
            next->arriving.x = std::lerp(from.x, next->point.x, 2.0f / 3);
        }
        const float share =
            restrictedBeziers ? (time - from.x) / (next->point.x - from.x) : bezierShareAt(from, *next, time);
        const Vec2 middle = mix(next->leaving, next->arriving, share);
        added.leaving = mix(from, next->leaving, share);
        added.arriving = mix(added.leaving, middle, share);
        next->arriving = mix(next->arriving, next->point, share);
        next->leaving = mix(middle, next->arriving, share);
    }
    keys.insert(next, added);
    return index;
}

Curve Curve::between(float from, float to, bool restrictedBeziers) const
{
    Curve part = *this;
    const auto first = static_cast<std::ptrdiff_t>(part.splitAt(from, restrictedBeziers));
    part.keys.erase(part.keys.begin(), part.keys.begin() + first);
    part.keys.resize(part.splitAt(to, restrictedBeziers) + 1);
    part.keys.front() = {.point = {from, part.keys.front().point.y}, .id = part.keys.front().id};
    if (part.keys.size() == 1)
        part.keys.push_back({part.keys.front().point});
    part.keys.back().point.x = to;
    // Two keys at one time are a jump, which becomes a step of a millisecond.
    for (std::size_t i = 1; i + 1 < part.keys.size(); ++i) {
        CurveKey &key = part.keys[i];
        if (const float before = part.keys[i - 1].point.x; key.point.x <= before)
            key = {.point = {std::min(before + 0.001f, std::midpoint(before, to)), key.point.y},
                   .easing = Easing::InverseStepped,
                   .id = key.id};
    }
    return part;
}

bool Motion::operator==(const Motion &other) const
{
    const auto membersOf = [](const Motion &own) {
        return std::tie(own.name, own.group, own.duration, own.fps, own.loops, own.restrictedBeziers,
                        own.fadeIn, own.fadeOut, own.curves, own.events, own.listedFadeIn, own.listedFadeOut,
                        own.sound, own.file);
    };
    return membersOf(*this) == membersOf(other);
}

float Motion::frameTimeAt(float time) const
{
    const float rate = fps > 0 ? fps : Motion().fps;
    const float frameTime = rounded(std::round(time * rate) / rate, 3);
    return std::abs(time - duration) < std::abs(time - frameTime) ? duration : frameTime;
}

void Motion::put(Curve replacement)
{
    const Curve *old = curve(replacement.target, replacement.id);
    const auto place = old ? curves.erase(curves.begin() + (old - curves.data()))
                           : std::ranges::upper_bound(curves, replacement.target, {}, &Curve::target);
    if (!replacement.keys.empty())
        curves.insert(place, std::move(replacement));
}

std::vector<int> Motion::numberKeys()
{
    int &last = lastKeyId;
    for (const Curve &own : curves) {
        for (const CurveKey &key : own.keys)
            last = std::max(last, key.id);
    }
    std::vector<int> ids;
    for (Curve &own : curves) {
        for (CurveKey &key : own.keys) {
            if (key.id == 0)
                ids.push_back(key.id = ++last);
        }
    }
    return ids;
}

const Curve *Motion::curve(Curve::Target target, std::string_view id) const
{
    const auto found =
        std::ranges::find_if(curves, [&](const Curve &own) { return own.target == target && own.id == id; });
    return found == curves.end() ? nullptr : &*found;
}

} // namespace furiko
