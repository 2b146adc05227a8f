#include "furiko/model/take.h"

#include <algorithm>

namespace furiko {

namespace {

/// Combines the model's curve `id` into the curve of each of `parameters`, or copies it if there is none.
void spreadGroupCurve(Motion &motion, std::string_view id, std::span<const std::string> parameters,
                      const auto &combine)
{
    constexpr float samplesPerSecond = 120; // A blink of a tenth of a second keeps its shape.
    const Curve *found = motion.curve(Curve::Target::Model, id);
    if (!found || parameters.empty())
        return;
    const Curve shared = *found;
    const auto sampleCount =
        static_cast<int>(std::ceil(std::min(motion.duration, limits::takeSeconds) * samplesPerSecond));
    for (const std::string &parameter : parameters) {
        Curve result{.id = parameter, .keys = shared.keys};
        if (const Curve *own = motion.curve(Curve::Target::Parameter, parameter)) {
            result.keys.clear();
            for (int i = 0; i <= sampleCount; ++i) {
                const float time = static_cast<float>(i) / samplesPerSecond;
                result.keys.push_back({{time, combine(own->valueAt(time, motion.restrictedBeziers),
                                                      shared.valueAt(time, motion.restrictedBeziers))}});
            }
        }
        motion.put(std::move(result));
    }
    std::erase(motion.curves, shared);
}

} // namespace

Shared<Take> withGroupCurvesSpread(const Shared<Motion> &motion, const Model &model)
{
    if (!motion->curve(Curve::Target::Model, Curve::eyeBlink)
        && !motion->curve(Curve::Target::Model, Curve::lipSync))
        return motion;
    Take take = *motion;
    spreadGroupCurve(take, Curve::eyeBlink, model.eyeBlink, std::multiplies());
    spreadGroupCurve(take, Curve::lipSync, model.lipSync, std::plus());
    return take;
}

Take recordedTake(std::string name, float duration, std::vector<Curve> curves)
{
    Take take{.name = std::move(name),
              .duration = std::max(duration, briefestMotion),
              .restrictedBeziers = true,
              .fadeIn = 0,
              .fadeOut = 0,
              .curves = std::move(curves)};
    for (Curve &curve : take.curves) {
        if (const Vec2 only = curve.keys.front().point; curve.keys.size() == 1)
            curve.keys.push_back({{std::max(take.duration, only.x), only.y}});
    }
    // Runtimes go through the model's curves, then the parameters', then the parts', and never turn back.
    std::ranges::stable_sort(take.curves, {}, &Curve::target);
    return take;
}

TakeRecorder::TakeRecorder(Shared<ParameterTable> table)
    : m_table(std::move(table))
    , m_tracks(m_table->size())
{}

void TakeRecorder::add(float time, std::span<const float> pose)
{
    if (time > limits::takeSeconds)
        return;
    m_duration = time;
    for (int i = 0; i < m_table->size(); ++i) {
        Track &track = m_tracks[i];
        const Vec2 point{time, pose[i] + 0.0f}; // Adding zero turns -0 into 0.
        if (track.keys.empty()) {
            track.keys.push_back({track.latest = point});
            continue;
        }
        if (time <= track.latest.x)
            continue;

        const auto slopeTo = [&](float value) {
            return (value - track.keys.back().point.y) / (time - track.keys.back().point.x);
        };
        const bool hasLine = track.latest != track.keys.back().point;
        const bool fits =
            hasLine && slopeTo(point.y) >= track.lowestSlope && slopeTo(point.y) <= track.highestSlope;
        if (hasLine && !fits)
            track.keys.push_back({track.latest});

        const float slack = tolerance * (*m_table)[i].halfRange();
        track.lowestSlope =
            fits ? std::max(track.lowestSlope, slopeTo(point.y - slack)) : slopeTo(point.y - slack);
        track.highestSlope =
            fits ? std::min(track.highestSlope, slopeTo(point.y + slack)) : slopeTo(point.y + slack);
        track.latest = point;
    }
}

Curve TakeRecorder::curveOf(int parameter) const
{
    const Track &track = m_tracks[parameter];
    Curve curve{.id = (*m_table)[parameter].id, .keys = track.keys};
    if (curve.keys.empty() || track.latest != curve.keys.back().point)
        curve.keys.push_back({track.latest});
    return curve;
}

Take TakeRecorder::take(std::string name) const
{
    std::vector<Curve> curves;
    for (int i = 0; i < m_table->size(); ++i) {
        Curve curve = curveOf(i);
        const auto isOff = [&](const CurveKey &key) { return key.point.y != (*m_table)[i].defaultValue; };
        if (!m_tracks[i].keys.empty() && std::ranges::any_of(curve.keys, isOff))
            curves.push_back(std::move(curve));
    }
    return recordedTake(std::move(name), m_duration, std::move(curves));
}

} // namespace furiko
