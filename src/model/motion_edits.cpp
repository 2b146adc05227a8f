#include "furiko/model/motion_edits.h"

#include "furiko/core/lists.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/model/face.h"

#include <ranges>

namespace furiko {
namespace {

/// Works in decimals, so that 1.233 and 0.1 make 1.333, and the opposite move gives the very same key back.
float movedNumber(float number, float pivot, float scale, double shift)
{
    if (scale == 1 && shift == 0)
        return number;
    const double moved = widened(pivot) + (widened(number) - widened(pivot)) * widened(scale) + shift;
    return static_cast<float>(std::clamp(std::round(moved * 1e9) / 1e9, -1e6, 1e6)) + 0.0f;
}

bool hasAny(const Curve &curve, const KeyIds &keys)
{
    return std::ranges::any_of(curve.keys, [&](const CurveKey &key) { return keys.contains(key.id); });
}

void editKnots(Motion &motion, const CurveName &name, const auto &edit)
{
    const Curve *old = motion.curve(name);
    Curve curve = old ? *old : Curve{name.target, name.id};
    Knots knots = knotsOf(curve, motion.restrictedBeziers);
    edit(knots);
    curve.keys = keysOf(knots);
    motion.put(std::move(curve));
}

/// Calls `edit` with the knots of each curve that has one of the keys, and with that curve.
void editCurvesWith(Motion &motion, const KeyIds &keys, const auto &edit)
{
    for (Curve &curve : motion.curves) {
        if (!hasAny(curve, keys))
            continue;
        Knots knots = knotsOf(curve, motion.restrictedBeziers);
        edit(knots, std::as_const(curve));
        curve.keys = keysOf(knots);
    }
    std::erase_if(motion.curves, [](const Curve &curve) { return curve.keys.empty(); });
}

/// Puts knots back in order after some have moved. Of two that have met, the one that moved stays.
void sortKnots(Knots &knots, const Knots &before, const KeyIds &moved)
{
    std::vector<std::size_t> order(knots.size());
    std::ranges::generate(order, [next = std::size_t{0}]() mutable { return next++; });
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return knots[i].point.x; });
    Knots sorted;
    for (std::size_t last = 0; const std::size_t i : order) {
        const bool haveMet = !sorted.empty() && knots[i].point.x - sorted.back().point.x <= sameKeyTime
                             && std::abs(before[i].point.x - before[last].point.x) > sameKeyTime;
        if (haveMet && !moved.contains(knots[i].id))
            continue;
        (haveMet ? sorted.back() : sorted.emplace_back()) = knots[last = i];
    }
    knots = std::move(sorted);
}

auto knotsBetween(Knots &knots, float from, float to)
{
    const auto timeOf = [](const Knot &knot) { return knot.point.x; };
    return std::ranges::subrange(std::ranges::lower_bound(knots, from - sameKeyTime, {}, timeOf),
                                 std::ranges::upper_bound(knots, to + sameKeyTime, {}, timeOf));
}

/// Returns the parameter for the other side, or null if there is none.
const Parameter *twinOf(const std::string &id, const ParameterTable &table)
{
    for (const std::string &swapped : withSideSwapped(id)) {
        if (const Parameter *twin = table.find(swapped))
            return twin;
    }
    return nullptr;
}

/// X turns and Z tilts to a side, by the convention of the standard parameters, and hair sways sideways.
bool goesSideways(const Parameter &parameter)
{
    const std::optional<Standard> standard = standardOf(parameter.id);
    return parameter.minimum < parameter.defaultValue && parameter.defaultValue < parameter.maximum
           && (parameter.id.ends_with('X') || parameter.id.ends_with('Z')
               || (standard >= Standard::HairFront && standard <= Standard::HairBack));
}

void easeSegment(Knots &knots, std::size_t index, Ease ease)
{
    // Each pair has the slopes at the start and at the end, as multiples of the straight line's.
    constexpr std::array<std::pair<double, double>, 5> slopes{{{0, 0}, {0, 2}, {2, 0}, {4.7, 0}, {0, 4.7}}};
    Knot &from = knots[index], &to = knots[index + 1];
    from.easing = ease == Ease::Linear           ? Easing::Linear
                  : ease == Ease::Stepped        ? Easing::Stepped
                  : ease == Ease::InverseStepped ? Easing::InverseStepped
                                                 : Easing::Bezier;
    from.out = to.in = {};
    if (ease == Ease::Smooth) {
        from.setSlope(smoothSlope(knots, index));
        to.in.setSlope(smoothSlope(knots, index + 1));
    } else if (from.easing == Easing::Bezier && to.point.x > from.point.x) {
        const double straight = (to.point.y - from.point.y) / (to.point.x - from.point.x);
        const auto [start, end] = slopes[static_cast<int>(ease) - static_cast<int>(Ease::InAndOut)];
        from.out.setSlope(start * straight);
        to.in.setSlope(end * straight);
    }
}

bool isStep(Easing easing)
{
    return easing == Easing::Stepped || easing == Easing::InverseStepped;
}

/// Returns whether coming back to its first value within `room` of the end would be the curve's fastest move.
bool wouldSnapBack(const Knots &knots, float duration, float room)
{
    const Knot &from = knots[knots.size() - (knots.back().point.x > duration - sameKeyTime ? 2 : 1)];
    float fastest = 0;
    for (std::size_t i = 1; i < knots.size(); ++i) {
        if (const Vec2 step = knots[i].point - knots[i - 1].point; step.x > 0)
            fastest = std::max(fastest, std::abs(step.y) / step.x);
    }
    const float left = duration - from.point.x;
    return left < room && !isStep(from.easing)
           && std::abs(from.point.y - knots.front().point.y) > 1.01f * fastest * left;
}

void closeCurve(Curve &curve, float duration, bool restrictedBeziers)
{
    Knots later = knotsOf(curve, restrictedBeziers);
    std::erase_if(later, [=](const Knot &knot) { return knot.point.x <= duration + sameKeyTime; });
    Knots knots = knotsOf(curve.between(0, std::min(duration, curve.keys.back().point.x), restrictedBeziers),
                          restrictedBeziers);
    if (knots.back().point.x < sameKeyTime)
        return;
    if (const float room = std::min(0.5f, duration / 4); wouldSnapBack(knots, duration, room))
        knots = knotsOf(curve.between(0, duration - room, restrictedBeziers), restrictedBeziers);
    const bool reachesEnd = knots.back().point.x > duration - sameKeyTime;
    const bool isClosed = reachesEnd && knots.back().point.y == knots.front().point.y;
    Knot end = reachesEnd ? knots.back() : Knot();
    end.point = {duration, knots.front().point.y};
    replaceKnots(knots, duration, duration, {end});
    Knot &first = knots.front(), &beforeLast = knots[knots.size() - 2], &last = knots.back();
    const bool isFlat = knots.size() == 2 && first.out.rise == 0 && last.in.rise == 0;
    const bool needsSlope = !isFlat && !isStep(first.easing) && !isStep(beforeLast.easing)
                            && (!isClosed || std::abs(first.out.slope() - last.in.slope()) > 1e-3);
    if (needsSlope) {
        first.easing = beforeLast.easing = Easing::Bezier;
        smoothSeam(knots, duration);
    }
    knots.insert(knots.end(), later.begin(), later.end());
    if (needsSlope || !isClosed)
        curve.keys = keysOf(knots);
}

} // namespace

Parameter rangeOf(const CurveName &curve, const ParameterTable &table)
{
    const Parameter *known = curve.target == Curve::Target::Parameter ? table.find(curve.id)
                             : curve.target == Curve::Target::Model   ? faceInputs()->find(curve.id)
                                                                      : nullptr;
    if (known)
        return *known;
    if (curve.target == Curve::Target::Parameter)
        return guessParameter(curve.id);
    return {.id = curve.id, .minimum = 0, .defaultValue = curve.id == Curve::lipSync ? 0.0f : 1.0f};
}

std::optional<std::pair<float, float>> timesOf(const Motion &motion, const KeyIds &keys)
{
    Box box;
    for (const Curve &curve : motion.curves) {
        for (const CurveKey &key : curve.keys) {
            if (keys.contains(key.id))
                box.include(std::span(&key.point, 1));
        }
    }
    return box.isEmpty() ? std::nullopt : std::optional(std::pair(box.min.x, box.max.x));
}

void setKey(Motion &motion, const CurveName &curve, Vec2 point, float resting)
{
    const Curve *old = motion.curve(curve);
    if (old && point.x < old->keys.back().point.x + sameKeyTime
        && std::abs(old->valueAt(point.x, motion.restrictedBeziers) - point.y) < 1e-4f) {
        motion.curves[old - motion.curves.data()].splitAt(point.x, motion.restrictedBeziers);
        return;
    }
    editKnots(motion, curve, [&](Knots &knots) {
        Knot knot{.easing = curve.target == Curve::Target::PartOpacity ? Easing::Stepped : Easing::Bezier};
        if (knots.empty())
            knots.push_back({.point = {0, resting}, .easing = knot.easing});
        const auto present = knotsBetween(knots, point.x, point.x);
        const auto index = static_cast<std::size_t>(present.begin() - knots.begin());
        const bool isNew = present.empty();
        if (!isNew)
            knot = present.front();
        else if (index > 0 && isStep(knots[index - 1].easing))
            knot.easing = knots[index - 1].easing;
        else if (index > 0)
            knots[index - 1].easing = knot.easing;
        const auto isSmooth = [&](const Knot::Handle &handle) {
            return std::abs(handle.slope() - smoothSlope(knots, index)) < 1e-2;
        };
        const bool keepsHandles =
            !isNew && knot.easing == Easing::Bezier && !isSmooth(knot.in) && !isSmooth(knot.out);
        knot.point = {isNew ? point.x : knot.point.x, point.y};
        replaceKnots(knots, point.x, point.x, {knot});
        if (!keepsHandles)
            knots[index].setSlope(smoothSlope(knots, index));
    });
}

void deleteKeys(Motion &motion, const KeyIds &keys)
{
    editCurvesWith(motion, keys, [&](Knots &knots, const Curve &) {
        std::erase_if(knots, [&](const Knot &knot) { return keys.contains(knot.id); });
    });
}

void pasteKeys(Motion &motion, const CurveName &curve, const Knots &knots, float resting)
{
    editKnots(motion, curve, [&](Knots &own) {
        if (own.empty())
            own.push_back(
                {.point = {0, resting},
                 .easing = curve.target == Curve::Target::PartOpacity ? Easing::Stepped : Easing::Bezier});
        replaceKnots(own, knots.front().point.x, knots.back().point.x, knots);
    });
}

void moveKeys(Motion &motion, const KeyIds &keys, const KeyMove &move, const ParameterTable &table)
{
    const float first = timesOf(motion, keys).value_or(std::pair(0.0f, 0.0f)).first;
    const float timePivot = move.timePivot.value_or(first);
    const double seconds =
        std::max(widened(move.seconds), -widened(movedNumber(first, timePivot, move.timeScale, 0)));
    editCurvesWith(motion, keys, [&](Knots &knots, const Curve &curve) {
        const Parameter range = rangeOf(CurveName::of(curve), table);
        const float valuePivot =
            move.valuePivot ? range.middle() + *move.valuePivot * range.halfRange() : range.defaultValue;
        const double shift = widened(move.value) + widened(rounded(move.valueShare * range.halfRange(), 3));
        const Knots before = knots;
        for (Knot &knot : knots) {
            if (!keys.contains(knot.id))
                continue;
            knot.point = {std::max(0.0f, movedNumber(knot.point.x, timePivot, move.timeScale, seconds)),
                          movedNumber(knot.point.y, valuePivot, move.valueScale, shift)};
            if (move.snaps)
                knot.point.x = motion.frameTimeAt(knot.point.x);
            knot.in.rise *= double{move.valueScale} / move.timeScale;
            knot.out.rise *= double{move.valueScale} / move.timeScale;
        }
        sortKnots(knots, before, keys);
    });
}

void reverseKeys(Motion &motion, const KeyIds &keys)
{
    const std::pair times = timesOf(motion, keys).value_or(std::pair(0.0f, 0.0f));
    editCurvesWith(motion, keys, [&](Knots &knots, const Curve &) {
        const auto run = knotsBetween(knots, times.first, times.second);
        const Easing onward = run.back().easing;
        std::ranges::reverse(run);
        for (auto knot = run.begin(); knot != run.end(); ++knot) {
            const Easing easing = knot + 1 == run.end() ? onward : knot[1].easing;
            knot->easing = knot + 1 == run.end() || !isStep(easing) ? easing
                           : easing == Easing::Stepped              ? Easing::InverseStepped
                                                                    : Easing::Stepped;
            knot->point.x = std::max(
                0.0f, movedNumber(knot->point.x, 0, -1, widened(times.first) + widened(times.second)));
            knot->in = {knot->in.reach, -knot->in.rise};
            knot->out = std::exchange(knot->in, {knot->out.reach, -knot->out.rise});
        }
    });
}

void mirrorKeys(Motion &motion, const KeyIds &keys, const ParameterTable &table)
{
    const std::pair times = timesOf(motion, keys).value_or(std::pair(0.0f, 0.0f));
    std::set<std::pair<std::string, std::string>> twins;
    KeyIds sideways;
    for (const Curve &curve : motion.curves) {
        const Parameter *own = curve.target == Curve::Target::Parameter ? table.find(curve.id) : nullptr;
        if (!own || !hasAny(curve, keys))
            continue;
        if (const Parameter *twin = twinOf(curve.id, table))
            twins.insert(std::minmax(curve.id, twin->id));
        else if (goesSideways(*own))
            std::ranges::copy_if(mapped(curve.keys, &CurveKey::id), std::inserter(sideways, sideways.end()),
                                 [&](int id) { return keys.contains(id); });
    }
    moveKeys(motion, sideways, {.valueScale = -1}, table);
    for (const auto &[oneId, otherId] : twins) {
        const CurveName one{.id = oneId}, other{.id = otherId};
        const auto runOf = [&](const CurveName &name) {
            Knots knots =
                motion.curve(name) ? knotsOf(*motion.curve(name), motion.restrictedBeziers) : Knots();
            const auto run = knotsBetween(knots, times.first, times.second);
            return Knots(run.begin(), run.end());
        };
        const auto receive = [&](const CurveName &name, const Knots &added) {
            editKnots(motion, name, [&](Knots &knots) {
                const auto run = knotsBetween(knots, times.first, times.second);
                knots.insert(knots.erase(run.begin(), run.end()), added.begin(), added.end());
            });
        };
        Knots ofOne = runOf(one), ofOther = runOf(other);
        // A twin that has no keys there still gives its own values, and rests before and after as the other
        // does.
        const bool isWhole = [&] {
            const auto liesWithin = [&](const CurveName &name, const Knots &run) {
                return !motion.curve(name) || motion.curve(name)->keys.size() == run.size();
            };
            return liesWithin(one, ofOne) && liesWithin(other, ofOther);
        }();
        const auto standIn = [&](const CurveName &name, Knots run, const CurveName &twin) {
            if (!motion.curve(name)) {
                Knots resting = knotsOf(*motion.curve(twin), motion.restrictedBeziers);
                for (Knot &knot : resting)
                    knot = {.point = {knot.point.x, rangeOf(name, table).defaultValue}};
                motion.put({.id = name.id, .keys = keysOf(resting)});
            }
            for (Knot &knot : run)
                knot = {.point = {knot.point.x,
                                  motion.curve(name)->valueAt(knot.point.x, motion.restrictedBeziers)}};
            return run;
        };
        if (!isWhole && ofOne.empty())
            ofOne = standIn(one, ofOther, other);
        else if (!isWhole && ofOther.empty())
            ofOther = standIn(other, ofOne, one);
        receive(one, ofOther);
        receive(other, ofOne);
    }
}

void easeKeys(Motion &motion, const KeyIds &keys, Ease ease)
{
    editCurvesWith(motion, keys, [&](Knots &knots, const Curve &) {
        for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
            if (keys.contains(knots[i].id))
                easeSegment(knots, i, ease);
        }
    });
}

void turnHandles(Motion &motion, const KeyIds &keys, float in, float out, const ParameterTable &table)
{
    editCurvesWith(motion, keys, [&](Knots &knots, const Curve &curve) {
        const float halfRange = rangeOf(CurveName::of(curve), table).halfRange();
        const auto turn = [&](Knot::Handle &handle, Easing &easing, float change) {
            if (change == 0 || isStep(easing))
                return;
            easing = Easing::Bezier;
            handle.setSlope(std::clamp(handle.slope() + double{change} * halfRange, -1e6, 1e6));
        };
        for (std::size_t i = 0; i < knots.size(); ++i) {
            if (keys.contains(knots[i].id) && i > 0)
                turn(knots[i].in, knots[i - 1].easing, in);
            if (keys.contains(knots[i].id))
                turn(knots[i].out, knots[i].easing, out);
        }
    });
}

void trim(Motion &motion, float from, float to)
{
    const auto earlier = [&](float time) { return movedNumber(time, 0, 1, -widened(from)); };
    for (Curve &curve : motion.curves) {
        Knots knots = knotsOf(curve.between(from, to, motion.restrictedBeziers), motion.restrictedBeziers);
        for (Knot &knot : knots)
            knot.point.x = earlier(knot.point.x);
        curve.keys = keysOf(knots);
    }
    std::erase_if(motion.events,
                  [&](const MotionEvent &event) { return event.time < from || event.time > to; });
    for (MotionEvent &event : motion.events)
        event.time = earlier(event.time);
    motion.duration = earlier(to);
}

bool endsAsItStarts(const Motion &motion, const Curve &curve, const ParameterTable &table)
{
    constexpr float unseenJump = 0.005f; // Half ranges.
    const Parameter range = rangeOf(CurveName::of(curve), table);
    const auto valueAt = [&](float time) {
        return range.clamped(curve.valueAt(time, motion.restrictedBeziers));
    };
    return std::abs(valueAt(motion.duration) - valueAt(0)) <= unseenJump * range.halfRange();
}

bool hasSmoothSeam(const Motion &motion, const Curve &curve, const ParameterTable &table)
{
    constexpr float step = 0.002f, unseenKink = 0.15f; // These are seconds, and half ranges a second.
    const auto valueAt = [&](float time) { return curve.valueAt(time, motion.restrictedBeziers); };
    const float kink =
        (valueAt(step) - valueAt(0) - valueAt(motion.duration) + valueAt(motion.duration - step)) / step;
    const bool isStepped =
        curve.keys.size() > 1 && (isStep(curve.keys[1].easing) || isStep(curve.keys.back().easing));
    return endsAsItStarts(motion, curve, table)
           && (isStepped || std::abs(kink) <= unseenKink * rangeOf(CurveName::of(curve), table).halfRange());
}

void closeLoop(Motion &motion)
{
    for (Curve &curve : motion.curves) {
        closeCurve(curve, motion.duration, motion.restrictedBeziers);
        if (curve.fadeIn > 0)
            curve.fadeIn.reset();
    }
    motion.loops = true;
    motion.fadeIn = 0;
    if (motion.listedFadeIn)
        motion.listedFadeIn = 0;
}

} // namespace furiko
