#include "feel_gauge.h"

#include "blend.h"
#include "furiko/core/math.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"

namespace furiko {
namespace {

constexpr int gaugeFrames = 7 * scriptFps + 1;
constexpr float leastBend = 1e-4f; // Radians; less is rounding.

bool canMove(const Group &group, const Output &output)
{
    return group.hasSegment(output.vertex) && output.gain() != 0;
}

/// Returns the first turning point of at least a tenth of `largest`, as (fractional frame, size).
std::optional<Vec2> firstPeakOf(std::span<const float> swing, float largest)
{
    for (std::size_t i = 1; i + 1 < swing.size(); ++i) {
        const float before = std::abs(swing[i - 1]);
        const float here = std::abs(swing[i]);
        const float after = std::abs(swing[i + 1]);
        if (here >= largest / 10 && here > before && here >= after)
            return Vec2{static_cast<float>(i) + (after - before) / (2 * (2 * here - before - after)), here};
    }
    return std::nullopt;
}

/// Returns the period in frames, from the first whole swing, or from half a swing if it dies that soon.
std::optional<float> periodOf(std::span<const float> swing, float largest)
{
    std::array<float, 3> crossings{};
    std::size_t count = 0;
    std::optional<float> latest;
    float side = swing.front();
    for (std::size_t i = 1; i < swing.size() && count < crossings.size(); ++i) {
        if ((swing[i] > 0) != (swing[i - 1] > 0))
            latest = static_cast<float>(i) - swing[i] / (swing[i] - swing[i - 1]);
        // A crossing counts once the swing is clearly on the other side.
        if (latest && swing[i] * side <= 0 && std::abs(swing[i]) > largest / 200) {
            crossings[count++] = *latest;
            side = swing[i];
        }
    }
    if (count < 2)
        return std::nullopt;
    return 2 * (crossings[count - 1] - crossings[0]) / static_cast<float>(count - 1);
}

/// Returns the frame at which a swing's envelope comes down to 1, given the `last` frame in which the swing
/// is beyond 1. Unlike `last`, the result does not jump by half a period when a peak happens to dip under.
float envelopeEnd(const auto &swingAt, int last, int frameCount)
{
    const float side = std::copysign(1.0f, swingAt(last));
    int peak = last;
    while (peak > 0 && side * swingAt(peak - 1) >= side * swingAt(peak))
        --peak;
    int next = last;
    while (next + 1 < frameCount && side * swingAt(next + 1) <= side * swingAt(next))
        ++next;
    const float high = side * swingAt(peak);
    const float low = -side * swingAt(next);
    const float share = low > 0 && low < 1 ? math::log(high) / math::log(high / low) : 0;
    return std::max(static_cast<float>(last + 1),
                    std::lerp(static_cast<float>(peak), static_cast<float>(next), share));
}

/// Returns a segment's bend from its rest in each frame, and the largest size of that bend.
std::pair<std::array<float, gaugeFrames>, float> swingOf(const Bends &bends, int segment)
{
    std::array<float, gaugeFrames> swing{};
    float largest = 0;
    for (int frame = 0; frame < gaugeFrames; ++frame) {
        swing[frame] = bends.at(frame, segment) - bends.at(0, segment);
        largest = std::max(largest, std::abs(swing[frame]));
    }
    return {swing, largest};
}

int stillFrameOf(const PoseSequence &script)
{
    int frame = gaugeFrames - 2;
    while (frame > 0 && script[frame - 1] == script.back())
        --frame;
    return frame;
}

} // namespace

std::optional<int> leadOutputOf(const Group &group, const FeelTest &test)
{
    if (test.leadOutput && test.leadOutput < std::ssize(group.outputs)
        && canMove(group, group.outputs[*test.leadOutput]))
        return test.leadOutput;
    const auto first =
        std::ranges::find_if(group.outputs, [&](const Output &output) { return canMove(group, output); });
    return first == group.outputs.end() ? std::nullopt
                                        : std::optional(static_cast<int>(first - group.outputs.begin()));
}

FeelGauge::FeelGauge(const GroupWithUpstream &chain, const FeelTest &test)
    : m_motion(test.motion ? *test.motion : chain.strongestMotion())
{
    const Group &group = chain.group();
    const Output *lead = &group.outputs[*leadOutputOf(group, test)];
    for (const Output &output : group.outputs) {
        if (canMove(group, output))
            m_probes.insert(&output == lead ? m_probes.begin() : m_probes.end(),
                            {output, *chain.table().find(output.parameter), shareOf(output, group)});
    }

    m_script = chain.script(m_motion, gaugeFrames);
    m_releaseTime = chain.driver(m_motion).releaseTime();
    m_stillFrame = stillFrameOf(m_script);
    if (chain.index() == 0)
        return;
    GroupWithUpstream alone = chain.nearest(0);
    const bool isMoved = alone.driver(m_motion).movesInputs(alone.table().defaultPose());
    PoseSequence script = alone.script(isMoved ? m_motion : alone.strongestMotion(), gaugeFrames);
    const int stillFrame = stillFrameOf(script);
    m_free = {std::move(alone), std::move(script), stillFrame};
}

std::optional<float> FeelGauge::freePeriodOf(const Bends &bends) const
{
    const auto [swing, largest] = swingOf(bends, m_probes.front().output.vertex);
    const std::optional<float> frames =
        largest > leastBend ? periodOf(std::span(swing).subspan(m_free->stillFrame), largest) : std::nullopt;
    return frames ? std::optional(*frames / scriptFps) : std::nullopt;
}

float FeelGauge::peakOf(const Bends &bends) const
{
    float peak = 0;
    for (const Probe &probe : m_probes) {
        // Outputs that drive one parameter count as their blend, once for each of them.
        std::vector<std::pair<const Output *, float>> shares;
        for (const Probe &other : m_probes) {
            if (other.output.parameter == probe.output.parameter)
                shares.emplace_back(&other.output, other.share);
        }
        Reach::Extremes extremes;
        for (int frame = 0; frame < bends.frameCount; ++frame) {
            float value = 0;
            for (const auto &[output, share] : shares)
                value += bends.at(frame, output->vertex) * output->gain() * share;
            extremes.include(value);
        }
        peak = std::max(peak, reachPercent(Output(), probe.parameter, extremes));
    }
    return peak;
}

/// A small swing is magnified on the curve and seen from close by, so its band narrows with it.
float FeelGauge::bandOf(const Bends &bends, float scale) const
{
    constexpr float smallSwing = 1.0f / 3, faintest = 0.002f;
    constexpr int stride = 3;
    float peak = faintest;
    for (const Probe &probe : m_probes) {
        const auto valueAt = [&, gain = probe.output.gain() * scale](int frame) {
            return probe.parameter.clamped(bends.at(frame, probe.output.vertex) * gain);
        };
        const float share = std::min(1.0f, std::abs(probe.output.weight) / 100) / probe.parameter.halfRange();
        for (int frame = 0; frame < bends.frameCount && peak < smallSwing; frame += stride)
            peak = std::max(peak, std::abs(valueAt(frame) - valueAt(0)) * share);
    }
    return settledShare * std::min(1.0f, peak / smallSwing);
}

FeelGauge::Decay FeelGauge::decayOf(const Bends &bends, float releaseTime, float share, float scale) const
{
    constexpr int calmFrames = scriptFps / 4; // A swing that merely passes through its rest has not settled.
    constexpr int lookBack = 3 * scriptFps / 2; // Half the period of the slowest swing.

    float end = 0;
    float left = 1;
    for (const Probe &probe : m_probes) {
        const float gain = probe.output.gain() * scale;
        const float band =
            share * probe.parameter.halfRange() / std::min(1.0f, std::abs(probe.output.weight) / 100);
        const auto valueAt = [&](int frame) {
            return probe.parameter.clamped(bends.at(frame, probe.output.vertex) * gain);
        };
        const auto swingAt = [&, rest = valueAt(0)](int frame) { return (valueAt(frame) - rest) / band; };
        const int earliest = std::max(0, static_cast<int>(end) - lookBack);
        int last = bends.frameCount - 1;
        while (last >= earliest && !(std::abs(swingAt(last)) > 1))
            --last;
        if (last >= earliest)
            end = std::max(end, envelopeEnd(swingAt, last, bends.frameCount));
        for (int frame = bends.frameCount - scriptFps / 2; frame <= last; ++frame)
            left = std::max(left, std::abs(swingAt(frame)));
    }
    const float seconds = std::max(0.0f, end / scriptFps - releaseTime);
    const bool hasSettled = end <= static_cast<float>(bends.frameCount - calmFrames);
    return {hasSettled ? seconds : seconds * (1 + math::log(left)), hasSettled};
}

float FeelGauge::wobbleAfter(const Bends &bends, float time) const
{
    float wobble = 0;
    for (const Probe &probe : m_probes) {
        const auto valueAt = [&](int frame) {
            return probe.parameter.clamped(bends.at(frame, probe.output.vertex) * probe.output.gain());
        };
        for (auto frame = static_cast<int>(time * scriptFps); frame < bends.frameCount; ++frame)
            wobble = std::max(wobble, std::abs(valueAt(frame) - valueAt(0)) / probe.parameter.halfRange());
    }
    return wobble;
}

FeelGauge::Reading FeelGauge::read(const Bends &bends, const Feel &wish) const
{
    const Probe &lead = m_probes.front();
    const auto [swing, largest] = swingOf(bends, lead.output.vertex);
    Reading reading;
    if (!(largest > leastBend))
        return reading;

    Feel &feel = reading.feel;
    feel[Measure::Peak] = peakOf(bends);
    if (const std::optional<Vec2> first = firstPeakOf(swing, largest)) {
        feel[Measure::Lag] = first->x / scriptFps;
        feel[Measure::FirstPeak] =
            100 * first->y * std::abs(lead.output.gain()) * lead.share / lead.parameter.halfRange();
    }
    if (const std::optional<float> period = periodOf(std::span(swing).subspan(m_stillFrame), largest))
        feel[Measure::Period] = *period / scriptFps;

    constexpr std::array sizes{Measure::Peak, Measure::FirstPeak};
    for (const Measure size : sizes) {
        if (wish[size] && feel[size] > 0)
            reading.scale = std::clamp(*wish[size] / *feel[size], 1e-3f, 1e3f);
    }
    for (const Measure size : sizes) {
        if (feel[size])
            *feel[size] *= reading.scale;
    }
    reading.band = bandOf(bends, reading.scale);
    const Decay decay = decayOf(bends, m_releaseTime, reading.band, reading.scale);
    feel[Measure::Settle] = decay.hasSettled ? std::optional(decay.seconds) : std::nullopt;
    reading.settleGuess = decay.seconds;
    return reading;
}

Feel FeelGauge::read(const GroupWithUpstream &chain) const
{
    Feel feel = read(chain.swing(m_script).bends()).feel;
    if (m_free && feel != Feel())
        feel[Measure::Period] = freePeriodOf(m_free->chain.swing(m_free->script).bends());
    return feel;
}

} // namespace furiko
