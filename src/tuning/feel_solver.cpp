#include "feel_solver.h"

#include "furiko/core/math.h"
#include "furiko/document/group_edits.h"
#include "motion_family.h"

#include <algorithm>
#include <cmath>

namespace furiko {

bool meetsAll(const Feel &reached, const Feel &wish, float tolerance)
{
    return std::ranges::all_of(measures, [&](Measure m) {
        return !wish[m] || (reached[m] && std::abs(*reached[m] - *wish[m]) <= tolerance * *wish[m]);
    });
}

FeelSolver::FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish,
                       std::span<const Stimulus> family)
    : m_group(chain.group())
    , m_gauge(chain, test)
    , m_drive(chain.drive(m_gauge.script()))
    , m_wish(wish)
{
    m_present = m_gauge.read(chain);
    if (const std::optional<FeelGauge::FreeSwing> &free = m_gauge.freeSwing())
        m_freeDrive = free->chain.drive(free->script);

    // No further than the sliders go, unless the group is there already.
    const float length = std::max(segmentValue(m_group, {}, SegmentField::Length), 0.01f);
    m_search = {.lowest = {std::clamp(math::log(0.5f / length), -1.5f, 0.0f), -3, -4},
                .highest = {std::clamp(math::log(60 / length), 0.0f, 1.5f), 3, 4},
                .population = 128,
                .generations = 36};
    for (const Segment &segment : m_group.segments)
        m_stiffest =
            std::min(m_stiffest, std::max(0.0f, math::log(3 / std::max(segment.delay, 0.01f)) / 0.4f));

    if (const std::optional<float> &settle = wish[Measure::Settle]) {
        // Long enough to see how far a candidate is off, and no longer.
        const float rest = *settle * 1.2f + 0.9f;
        m_hasOwnFamily = !family.empty();
        for (Stimulus stimulus : m_hasOwnFamily ? std::vector(family.begin(), family.end())
                                                : motionFamily(chain, m_gauge.motion(),
                                                               std::min(rest, FeelGauge::longestSettle))) {
            if (m_hasOwnFamily)
                stimulus = withRest(std::move(stimulus), std::min(rest, longestRinging));
            m_family.emplace_back(chain.drive(stimulus.script), stimulus.releaseTime);
        }
    }
}

void FeelSolver::keepDamping()
{
    if (m_present[Measure::Period])
        m_search.lowest[Damping] = 0;
}

void FeelSolver::changeOnlyDamping()
{
    m_search = {.lowest = {0, m_search.lowest[Damping], 0},
                .highest = {0, m_search.highest[Damping], 0},
                .population = 32,
                .generations = 12};
}

void FeelSolver::stayNear(const Reshape &guess)
{
    m_guess = guess;
    // A correction does not turn more damping into less, or the other way round. With no settle time to go
    // by, the guess stands.
    const float room = m_wish[Measure::Settle] ? 1 : 0;
    const float least = room * (guess.damping > 0 ? -guess.damping : -1.5f);
    const float most = room * (guess.damping < 0 ? -guess.damping : 1.5f);
    m_search = {.lowest = {0, least, -0.5f}, .highest = {0, most, 0.5f}, .population = 32, .generations = 7};
    m_threads = Threads::One; // Too little to share out.
}

Group FeelSolver::solve() const
{
    constexpr float closeEnough = 0.005f;
    constexpr float unseenChange = 0.002f;
    const auto judge = [this](std::span<const Evolution::Point> points, std::span<float> costs) {
        std::ranges::transform(points, readingsAt(points), costs.begin(),
                               std::bind_front(&FeelSolver::costOf, this));
    };
    // If the scales alone will do, or nothing at all, the pendulum is left as it is.
    std::array best{Evolution::Point(3)};
    if (!meetsAll(readingsAt(best).front().feel, m_wish, closeEnough))
        best = {m_search.search(judge)};

    Group group = withSegments(m_group, segmentsAt(best));
    if (const float scale = readingsAt(best).front().scale; std::abs(scale - 1) > unseenChange) {
        for (Output &output : group.outputs)
            output.scale = withDigits(output.scale * scale, 4);
    }
    return group;
}

Reshape FeelSolver::reshapeAt(const Evolution::Point &point) const
{
    return {point[Length], m_guess.damping + point[Damping],
            std::min(m_guess.stiffness + point[Frequency] + point[Length], m_stiffest)};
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
    swingBatch(m_drive, candidates, m_group.segmentCount(), m_threads, [&](int i, const Bends &bends) {
        readings[i] = m_gauge.read(bends, m_wish);
        if (m_hasOwnFamily)
            readings[i].settleGuess = 0;
    });
    if (m_freeDrive) {
        swingBatch(*m_freeDrive, candidates, m_group.segmentCount(), m_threads,
                   [&](int i, const Bends &bends) {
                       readings[i].feel[Measure::Period] = m_gauge.freePeriodOf(bends);
                   });
    }
    for (const std::pair<Drive, float> &member : m_family) {
        swingBatch(member.first, candidates, m_group.segmentCount(), m_threads,
                   [&](int i, const Bends &bends) {
                       FeelGauge::Reading &reading = readings[i];
                       reading.settleGuess = std::max(
                           reading.settleGuess, m_gauge.decayOf(bends, member.second, reading.scale).seconds);
                       reading.feel[Measure::Settle] = reading.settleGuess;
                   });
    }
    return readings;
}

/// Missing a wish outweighs all else. Among those that meet it, the least change wins: of the values, and of
/// the measures that were not asked for, above all the period, which the eye is quickest to notice.
float FeelSolver::costOf(const Evolution::Point &point, const FeelGauge::Reading &reading) const
{
    const auto square = [](float value) { return value * value; };
    const auto gap = [](std::optional<float> a, std::optional<float> b) {
        return a && b ? std::abs(math::log((*a + 0.01f) / (*b + 0.01f))) : a || b ? 3.0f : 0.0f;
    };
    const float stiffness = reshapeAt(point).stiffness - m_guess.stiffness;
    float cost = 0.2f * square(point[Length])
                 + 0.05f * (square(point[Damping]) + square(stiffness) + square(math::log(reading.scale)));
    for (const Measure measure : measures) {
        if (m_wish[measure])
            cost += 30 * std::max(gap(reading.feel[measure], m_wish[measure]), 0.003f);
        else
            cost += (measure == Measure::Period ? 3 : 0.3f)
                    * square(std::min(gap(reading.feel[measure], m_present[measure]), 1.0f));
    }
    return cost;
}

} // namespace furiko
