#include "feel_solver.h"

#include "furiko/core/math.h"
#include "furiko/document/group_edits.h"

#include <algorithm>
#include <cmath>

namespace furiko {

bool meetsAll(const Feel &reached, const Feel &wish, float tolerance)
{
    return std::ranges::all_of(measures, [&](Measure m) {
        return !wish[m] || (reached[m] && std::abs(*reached[m] - *wish[m]) <= tolerance * *wish[m]);
    });
}

FeelSolver::FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish)
    : m_group(chain.group())
    , m_gauge(chain, test)
    , m_drive(chain.drive(m_gauge.script()))
    , m_wish(wish)
{
    m_present = m_gauge.read(chain);
    if (const std::optional<FeelGauge::FreeSwing> &free = m_gauge.freeSwing())
        m_freeDrive = free->chain.drive(free->script);

    // The search goes no further than the sliders do, unless the group is there already.
    constexpr float minLength = 0.5f, maxLength = 60, maxDelay = 3;
    constexpr float maxLogLength = 1.5f, maxLogDamping = 3, maxLogFrequency = 4;
    constexpr float minDivisor = 0.01f;
    constexpr float delayExponent = 0.4f; // Reshape::of() gives the delay this share of the stiffness.
    constexpr int population = 128, generations = 36;
    const float length = std::max(segmentValue(m_group, {}, SegmentField::Length), minDivisor);
    m_search = {.lowest = {std::clamp(math::log(minLength / length), -maxLogLength, 0.0f), -maxLogDamping,
                           -maxLogFrequency},
                .highest = {std::clamp(math::log(maxLength / length), 0.0f, maxLogLength), maxLogDamping,
                            maxLogFrequency},
                .population = population,
                .generations = generations};
    for (const Segment &segment : m_group.segments)
        m_stiffest =
            std::min(m_stiffest, std::max(0.0f, math::log(maxDelay / std::max(segment.delay, minDivisor))
                                                    / delayExponent));

    if (const std::optional<float> &settle = wish[Measure::Settle]) {
        // The time at rest is just long enough to see how far a candidate is off.
        constexpr float restFactor = 1.2f, extraRestSeconds = 0.9f;
        const float rest = *settle * restFactor + extraRestSeconds;
        for (const Stimulus &stimulus :
             motionFamily(chain, m_gauge.motion(), std::min(rest, FeelGauge::longestSettle)))
            m_family.emplace_back(chain.drive(stimulus.script), stimulus.releaseTime);
    }
}

void FeelSolver::keepDamping()
{
    if (m_present[Measure::Period])
        m_search.lowest[Damping] = 0;
}

void FeelSolver::changeOnlyDamping()
{
    constexpr int population = 32, generations = 12;
    m_search = {.lowest = {0, m_search.lowest[Damping], 0},
                .highest = {0, m_search.highest[Damping], 0},
                .population = population,
                .generations = generations};
}

Group FeelSolver::solve() const
{
    constexpr float closeEnough = 0.005f;
    constexpr float unseenChange = 0.002f;
    constexpr int dimensionCount = 3, scaleDigits = 4;
    const auto judge = [this](std::span<const Evolution::Point> points, std::span<float> costs) {
        std::ranges::transform(points, readingsAt(points), costs.begin(),
                               std::bind_front(&FeelSolver::costOf, this));
    };
    // If the scales alone will do, or nothing at all, the pendulum is left as it is.
    std::array best{Evolution::Point(dimensionCount)};
    if (!meetsAll(readingsAt(best).front().feel, m_wish, closeEnough))
        best = {m_search.search(judge)};

    Group group = withSegments(m_group, segmentsAt(best));
    if (const float scale = readingsAt(best).front().scale; std::abs(scale - 1) > unseenChange) {
        for (Output &output : group.outputs)
            output.scale = withDigits(output.scale * scale, scaleDigits);
    }
    return group;
}

Reshape FeelSolver::reshapeAt(const Evolution::Point &point) const
{
    return {point[Length], point[Damping], std::min(point[Frequency] + point[Length], m_stiffest)};
}

std::vector<Segment> FeelSolver::segmentsAt(std::span<const Evolution::Point> points) const
{
    std::vector<Segment> segments;
    for (const Evolution::Point &point : points) {
        for (const Segment &segment : m_group.segments)
            segments.push_back(reshapeAt(point).of(segment));
    }
    return segments;
}

std::vector<FeelGauge::Reading> FeelSolver::readingsAt(std::span<const Evolution::Point> points) const
{
    const std::vector<Segment> candidates = segmentsAt(points);
    std::vector<FeelGauge::Reading> readings(points.size());
    swingBatch(m_drive, candidates, m_group.segmentCount(), Threads::All,
               [&](int i, const Bends &bends) { readings[i] = m_gauge.read(bends, m_wish); });
    if (m_freeDrive) {
        swingBatch(*m_freeDrive, candidates, m_group.segmentCount(), Threads::All,
                   [&](int i, const Bends &bends) {
                       readings[i].feel[Measure::Period] = m_gauge.freePeriodOf(bends);
                   });
    }
    for (const std::pair<Drive, float> &member : m_family) {
        swingBatch(
            member.first, candidates, m_group.segmentCount(), Threads::All, [&](int i, const Bends &bends) {
                FeelGauge::Reading &reading = readings[i];
                reading.settleGuess =
                    std::max(reading.settleGuess,
                             m_gauge.decayOf(bends, member.second, reading.band, reading.scale).seconds);
                reading.feel[Measure::Settle] = reading.settleGuess;
            });
    }
    return readings;
}

/// Missing a wish outweighs all else. Among those that meet it, the least change wins: of the values, and of
/// the measures that were not asked for, above all the period, which the eye is quickest to notice.
float FeelSolver::costOf(const Evolution::Point &point, const FeelGauge::Reading &reading) const
{
    constexpr float lengthWeight = 0.2f, valueWeight = 0.05f;
    constexpr float wishWeight = 30, periodWeight = 3, otherMeasureWeight = 0.3f;
    constexpr float logOffset = 0.01f; // This keeps the logarithm finite for a measure of 0.
    constexpr float missingGap = 3;    // This is the gap if only one side has the measure.
    constexpr float metGap = 0.003f;   // Coming nearer to a wish than this earns nothing.
    const auto square = [](float value) { return value * value; };
    const auto gap = [](std::optional<float> a, std::optional<float> b) {
        return a && b ? std::abs(math::log((*a + logOffset) / (*b + logOffset))) : a || b ? missingGap : 0.0f;
    };
    const float stiffness = reshapeAt(point).stiffness;
    float cost =
        lengthWeight * square(point[Length])
        + valueWeight * (square(point[Damping]) + square(stiffness) + square(math::log(reading.scale)));
    for (const Measure measure : measures) {
        if (m_wish[measure])
            cost += wishWeight * std::max(gap(reading.feel[measure], m_wish[measure]), metGap);
        else
            cost += (measure == Measure::Period ? periodWeight : otherMeasureWeight)
                    * square(std::min(gap(reading.feel[measure], m_present[measure]), 1.0f));
    }
    return cost;
}

} // namespace furiko
