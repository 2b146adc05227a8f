#include "furiko/tuning/adjust.h"

#include "feel_solver.h"
#include "furiko/core/parallel.h"

#include <atomic>
#include <cmath>
#include <map>
#include <set>

namespace furiko {

namespace {

/// A pendulum's frequency goes with the root of its stiffness, and its swing dies away at the rate of its
/// damping.
Reshape guessFor(const Adjustment &adjustment)
{
    return {.damping = -std::log(adjustment.bounce), .stiffness = 2 * std::log(adjustment.speed)};
}

Group roughly(Group group, const Adjustment &adjustment, float scale)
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

/// The groups by how many of them lie upstream in a row. Those of one depth do not feed each other.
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
                      Progress &progress)
{
    if (adjustment == Adjustment())
        return document;
    const Status before(document);
    Document result = document;
    std::atomic<int> done = 0;
    for (const auto &atDepth : byDepth(document, before, keys)) {
        const std::vector<GroupKey> &level = atDepth.second;
        const Status status(result);
        std::vector<Group> solved(level.size());
        forEachInParallel(static_cast<int>(level.size()), [&](int i, int) {
            progress.report(static_cast<double>(done++) / static_cast<double>(keys.size()));
            const Feel feel = measureFeel(GroupWithUpstream(document, before, level[i]));
            const GroupWithUpstream chain(result, status, level[i]);
            if (feel == Feel()) {
                solved[i] = roughly(chain.group(), adjustment, adjustment.amount);
                return;
            }
            FeelSolver solver(chain, {}, wishFrom(feel, adjustment));
            solver.stayNear(guessFor(adjustment));
            solved[i] = solver.solve();
        });
        for (std::size_t i = 0; i < level.size(); ++i)
            result = editGroup(result, level[i], [&](const Group &) { return solved[i]; }).value_or(result);
    }
    return result;
}

Document adjustRoughly(const Document &document, GroupKeys keys, const Adjustment &adjustment)
{
    Document result = document;
    for (const auto &[depth, level] : byDepth(document, Status(document), keys)) {
        // One that is fed by another of them swings as much more as that does.
        const float scale = depth == 0 ? adjustment.amount : 1;
        result = editGroups(result, level, [&](Group group) {
                     return roughly(std::move(group), adjustment, scale);
                 }).value_or(result);
    }
    return result;
}

} // namespace furiko
