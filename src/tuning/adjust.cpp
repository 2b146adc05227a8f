#include "furiko/tuning/adjust.h"

#include "feel_solver.h"
#include "furiko/core/math.h"
#include "furiko/core/parallel.h"

#include <atomic>
#include <cmath>
#include <map>
#include <set>

namespace furiko {

namespace {

constexpr float noticeableMiss = 0.15f;

/// A pendulum's frequency goes with the root of its stiffness, and its swing decays at its damping rate.
Reshape guessFor(const Adjustment &adjustment)
{
    return {.damping = -math::log(adjustment.bounce), .stiffness = 2 * math::log(adjustment.speed)};
}

Group roughlyAdjusted(Group group, const Adjustment &adjustment, float scale)
{
    for (Segment &segment : group.segments)
        segment = guessFor(adjustment).of(segment);
    for (Output &output : group.outputs)
        output.scale = scale == 1 ? output.scale : withDigits(output.scale * scale, 4);
    return group;
}

Feel wishFrom(const Feel &feel, const Adjustment &adjustment)
{
    constexpr float briefestSettle = 0.1f; // Seconds. A swing that is over sooner has no bounce to speak of.
    Feel wish;
    if (feel[Measure::Peak] > 0)
        wish[Measure::Peak] = *feel[Measure::Peak] * adjustment.amount;
    if (feel[Measure::Period])
        wish[Measure::Period] = *feel[Measure::Period] / adjustment.speed;
    if (feel[Measure::Settle] > briefestSettle)
        wish[Measure::Settle] = *feel[Measure::Settle] * adjustment.bounce;
    return wish;
}

/// Holds how a group swings now, with a settle time even if that is longer than the panel measures.
struct MeasuredFeel {
    Feel feel;
    std::vector<Stimulus> worstMotions; ///< The group takes longest to settle after these.
};

MeasuredFeel measureWithWorstMotions(const GroupWithUpstream &chain)
{
    constexpr std::size_t kept = 2;
    if (!chain.canPlay() || !leadOutputOf(chain.group(), {}))
        return {};
    const FeelGauge gauge(chain, {});
    MeasuredFeel present{gauge.read(chain)};
    std::vector<Stimulus> family = motionFamily(chain, gauge.motion(), FeelGauge::longestSettle);
    family.push_back({gauge.script(), chain.driver(gauge.motion()).releaseTime()});
    std::multimap<float, Stimulus, std::greater<>> ranked;
    bool settles = true;
    for (Stimulus &stimulus : family) {
        FeelGauge::Decay decay = gauge.decayOf(chain.swing(stimulus.script).bends(), stimulus.releaseTime);
        if (!decay.hasSettled)
            decay = gauge.decayOf(chain.swing(withRest(stimulus, longestRinging).script).bends(),
                                  stimulus.releaseTime);
        settles &= decay.hasSettled;
        ranked.emplace(decay.seconds, std::move(stimulus));
    }
    if (present.feel != Feel())
        present.feel[Measure::Settle] = settles ? std::optional(ranked.begin()->first) : std::nullopt;
    for (auto worst = ranked.begin(); worst != ranked.end() && present.worstMotions.size() < kept; ++worst)
        present.worstMotions.push_back(std::move(worst->second));
    return present;
}

struct Solution {
    Group group;
    float miss = 0; ///< This is the error of the worst measure, as a share of its wish.
};

/// The search sees only the worst few motions. If its answer fails under another, it reruns with that too.
Solution solveFor(const GroupWithUpstream &chain, MeasuredFeel present, const Adjustment &adjustment)
{
    constexpr int mostRounds = 3;
    constexpr float closeEnough = 0.05f;
    if (present.feel == Feel())
        return {roughlyAdjusted(chain.group(), adjustment, adjustment.amount)};
    const Feel wish = wishFrom(present.feel, adjustment);
    std::optional<Solution> best;
    for (int round = 0; round < mostRounds; ++round) {
        FeelSolver solver(chain, {}, wish, present.worstMotions);
        solver.stayNear(guessFor(adjustment));
        Solution solution{solver.solve()};
        MeasuredFeel reached = measureWithWorstMotions(chain.with(solution.group));
        for (const Measure measure : measures) {
            if (wish[measure])
                solution.miss = std::max(
                    solution.miss,
                    std::abs(reached.feel[measure].value_or(2 * longestRinging) / *wish[measure] - 1));
        }
        if (!best || solution.miss < best->miss)
            best = std::move(solution);
        if (best->miss <= closeEnough || reached.worstMotions.empty()
            || std::ranges::count(present.worstMotions, reached.worstMotions.front().script,
                                  &Stimulus::script)
                   > 0)
            break;
        present.worstMotions.push_back(std::move(reached.worstMotions.front()));
    }
    return *best;
}

/// Sorts the groups by how many of them lie upstream in a row. Groups of one depth do not feed each other.
std::map<int, std::vector<GroupKey>> byDepth(const Document &document, const Status &status, GroupKeys keys)
{
    const std::set<GroupKey> chosen(keys.begin(), keys.end());
    std::vector<int> depthAfter(document.groups.size());
    std::map<int, std::vector<GroupKey>> levels;
    for (int i = 0; i < document.groupCount(); ++i) {
        for (const Input &input : document.groups[i]->group->inputs) {
            for (const int driver : status.driversOf(input.parameter))
                depthAfter[i] = std::max(depthAfter[i], driver < i ? depthAfter[driver] : 0);
        }
        if (chosen.contains(document.groups[i]->key))
            levels[depthAfter[i]++].push_back(document.groups[i]->key);
    }
    return levels;
}

} // namespace

Document adjustGroups(const Document &document, GroupKeys keys, const Adjustment &adjustment,
                      Progress &progress, std::vector<GroupKey> *missed)
{

    if (adjustment == Adjustment())
        return document;
    const Status before(document);
    Document result = document;
    std::atomic<int> done = 0;
    for (const auto &atDepth : byDepth(document, before, keys)) {
        const std::vector<GroupKey> &level = atDepth.second;
        const Status status(result);
        std::vector<Solution> solved(level.size());
        forEachInParallel(static_cast<int>(level.size()), [&](int i, int) {
            progress.report(static_cast<double>(done++) / static_cast<double>(keys.size()));
            const MeasuredFeel present =
                measureWithWorstMotions(GroupWithUpstream(document, before, level[i]));
            solved[i] = solveFor(GroupWithUpstream(result, status, level[i]), present, adjustment);
        });
        for (std::size_t i = 0; i < level.size(); ++i) {
            result =
                editGroup(result, level[i], [&](const Group &) { return solved[i].group; }).value_or(result);
            if (missed && solved[i].miss > noticeableMiss)
                missed->push_back(level[i]);
        }
    }
    return result;
}

Document adjustRoughly(const Document &document, GroupKeys keys, const Adjustment &adjustment)
{
    Document result = document;
    for (const auto &[depth, level] : byDepth(document, Status(document), keys)) {
        // A group that is fed by another adjusted group already inherits that group's larger swing.
        const float scale = depth == 0 ? adjustment.amount : 1;
        result = editGroups(result, level, [&](Group group) {
                     return roughlyAdjusted(std::move(group), adjustment, scale);
                 }).value_or(result);
    }
    return result;
}

} // namespace furiko
