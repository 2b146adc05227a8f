#include "furiko/playback/baked_swing.h"

#include "furiko/core/lists.h"
#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/model/curve_fitting.h"
#include "furiko/model/motion_edits.h"
#include "furiko/physics/wiring.h"
#include "furiko/playback/take_playing.h"

#include <numeric>
#include <unordered_set>

namespace furiko {
namespace {

/// Returns the curves that change what physics writes: those of inputs, and of outputs that only blend.
std::vector<const Curve *> curvesFeeding(const Scene &scene, const Take &take)
{
    std::unordered_set<std::string_view> ids;
    for (const Scene::Entry &entry : scene.groups) {
        for (const Input &input : entry.group->inputs)
            ids.insert(input.parameter);
        for (const Output &output : entry.group->outputs) {
            if (output.weight != 100 || output.vertex < 1 || output.vertex > entry.group->segmentCount())
                ids.insert(output.parameter);
        }
    }
    std::vector<const Curve *> curves;
    for (const Curve &curve : take.curves) {
        if (curve.target == Curve::Target::Parameter && ids.contains(curve.id))
            curves.push_back(&curve);
    }
    return curves;
}

std::vector<int> parametersDrivenIn(const Scene &scene)
{
    std::set<int> driven;
    for (const Scene::Entry &entry : scene.groups) {
        for (const Output &output : entry.group->outputs) {
            if (const std::optional<int> index = scene.parameters->indexOf(output.parameter);
                index && output.weight != 0)
                driven.insert(*index);
        }
    }
    return {driven.begin(), driven.end()};
}

Take feedingPartOf(const Scene &scene, const Take &take)
{
    return {.duration = take.duration,
            .restrictedBeziers = take.restrictedBeziers,
            .curves = mapped(curvesFeeding(scene, take), [](const Curve *curve) { return *curve; })};
}

} // namespace

bool closesLoop(const Scene &scene, const Take &take)
{
    return take.duration > 0 && take.duration <= limits::takeSeconds
           && std::ranges::all_of(hostInputs(scene.groupPointers()), [&](const std::string &id) {
                  const Curve *curve = take.curve(Curve::Target::Parameter, id);
                  return !curve || endsAsItStarts(take, *curve, *scene.parameters);
              });
}

bool swingAlike(const Scene &scene, const Take &one, const Take &other)
{
    return one.duration == other.duration && one.loops == other.loops
           && one.restrictedBeziers == other.restrictedBeziers
           && std::ranges::equal(curvesFeeding(scene, one), curvesFeeding(scene, other),
                                 [](const Curve *a, const Curve *b) { return *a == *b; });
}

BakedSwing::BakedSwing(const Scene &scene, const Take &take, std::span<const float> pose, Start start)
    : m_parameters(parametersDrivenIn(scene))
    , m_isClosed(start != Start::AtRest)
{
    constexpr double longestRunUp = 60, roughRunUp = 3; // Seconds.
    constexpr float sameSwing = 5e-4f;                  // Half ranges.
    const ParameterTable &table = *scene.parameters;
    const TakeClock clock(take, scene.fps);
    const int last = std::max(clock.frameCount - 1, 1);
    m_frameCount = last + 1;
    m_frameSeconds = m_isClosed ? double{take.duration} / last : 1.0 / clock.fps;
    const std::size_t width = m_parameters.size();
    m_values.resize(m_frameCount * width);
    if (width == 0)
        return;

    const TakeReader reader(feedingPartOf(scene, take), table);
    Engine engine(scene.groupPointers(), table, scene.fps);
    std::vector<float> values(pose.size());
    const auto play = [&](int frame, bool restarts) {
        std::ranges::copy(pose, values.begin());
        reader.apply(timeOf(frame), values);
        restarts ? engine.restart(values) : engine.play(values, static_cast<float>(m_frameSeconds));
        for (std::size_t i = 0; i < width; ++i)
            m_values[frame * width + i] = values[m_parameters[i]];
    };
    const int first =
        start == Start::Roughly ? std::max(0, last - static_cast<int>(roughRunUp / m_frameSeconds)) : 0;
    for (int frame = first; frame <= last; ++frame)
        play(frame, frame == first);
    if (!m_isClosed)
        return;

    std::vector<float> earlier;
    const std::vector<float> slack =
        mapped(m_parameters, [&](int i) { return sameSwing * table[i].halfRange(); });
    const auto repeats = [&] {
        for (std::size_t i = 0; i < m_values.size(); ++i) {
            if (std::abs(m_values[i] - earlier[i]) > slack[i % width])
                return false;
        }
        return true;
    };
    for (double played = (last - first) * m_frameSeconds;; played += take.duration) {
        earlier = m_values;
        std::ranges::copy(std::span(earlier).last(width), m_values.begin());
        for (int frame = 1; frame <= last; ++frame)
            play(frame, false);
        if (start == Start::Roughly ? played > roughRunUp - 0.1 : played > longestRunUp || repeats())
            break;
    }
    // The last lap starts where the one before ends, so fading from it to that one spreads whatever is left.
    const int fadeStart = first == 0 ? 0 : std::midpoint(first, last);
    for (int frame = fadeStart; frame <= last; ++frame) {
        const float share =
            smoothStep(static_cast<float>(frame - fadeStart) / static_cast<float>(last - fadeStart));
        for (std::size_t i = frame * width; i < (frame + 1) * width; ++i)
            m_values[i] = std::lerp(m_values[i], earlier[i], share);
    }
}

float BakedSwing::valueAt(std::size_t output, float time) const
{
    const double place = std::clamp<double>(time / m_frameSeconds, 0, m_frameCount - 1);
    const int frame = std::min(static_cast<int>(place), m_frameCount - 2);
    return std::lerp(valueOf(output, frame), valueOf(output, frame + 1), static_cast<float>(place - frame));
}

void BakedSwing::apply(float time, std::span<float> pose) const
{
    for (std::size_t i = 0; i < m_parameters.size(); ++i)
        pose[m_parameters[i]] = valueAt(i, time);
}

Motion withSwingBaked(Motion motion, const BakedSwing &swing, const ParameterTable &table, float percent)
{
    std::vector<Curve> curves(swing.parameters().size());
    forEachInParallel(static_cast<int>(curves.size()), [&](int output, int) {
        const Parameter &parameter = table[swing.parameters()[output]];
        const int decimals = parameter.halfRange() < 0.5f ? 6 : 4;
        std::vector<Vec2> samples;
        for (int frame = 0; frame + 1 < swing.frameCount(); ++frame)
            samples.push_back(
                {rounded(swing.timeOf(frame), 4), rounded(swing.valueOf(output, frame), decimals)});
        const float end = std::min(motion.duration, limits::takeSeconds);
        samples.push_back(
            {end, swing.isClosed() ? samples.front().y : rounded(swing.valueAt(output, end), decimals)});
        curves[output] = {
            .id = parameter.id,
            .keys = keysOf(fittedKnots(samples, percent / 100 * parameter.halfRange(), swing.isClosed()))};
    });
    for (Curve &baked : curves) {
        Curve curve = motion.curve(CurveName::of(baked)) ? *motion.curve(CurveName::of(baked)) : baked;
        curve.keys = std::move(baked.keys); // A curve that was there keeps its fades.
        motion.put(std::move(curve));
    }
    return motion;
}

} // namespace furiko
