#include "furiko/tuning/match.h"

#include "furiko/document/presets.h"
#include "furiko/document/vts.h"
#include "furiko/model/motion.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/least_squares.h"
#include "furiko/tuning/locks.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"
#include "furiko/tuning/rod.h"
#include "misfit.h"
#include "random_motion.h"
#include "rewire.h"

#include <numeric>

namespace furiko {
namespace {

constexpr Message cannotSwing{Severity::Error, "never-moves",
                              FURIKO_TEXT("no output of “%1” moves, so there is nothing to match")};
constexpr Message notKeyed{Severity::Error, "not-keyed",
                           FURIKO_TEXT("“%1” has no keys that move an output of “%2”")};

using Signal = std::vector<float>;

/// Each row makes one signal of what outputsOf() gives for a frame.
using Mixture = std::vector<std::vector<float>>;

std::vector<std::string> drivenBy(const Group &group)
{
    std::vector<std::string> ids;
    for (const Output &output : group.outputs) {
        if (!findIn(ids, output.parameter))
            ids.push_back(output.parameter);
    }
    return ids;
}

GroupWithUpstream playable(const Document &document, GroupKey key)
{
    GroupWithUpstream chain(document, Status(document), key);
    return chain.canPlay() && leadOutputOf(chain.group(), {})
               ? chain
               : throw Error({cannotSwing, {chain.group().label()}});
}

/// Returns how far each parameter moves the tip, in lengths of the lock, or nothing without art.
std::optional<std::vector<float>> leversOf(const Document &document, const Group &group)
{
    if (!document.loadedModel())
        return std::nullopt;
    const std::vector<Lock> locks = LockFinder(document.loadedModel()->rig).locksOf(group);
    if (locks.empty())
        return std::nullopt;
    return mapped(drivenBy(group), [&, &lock = locks.front()](const std::string &id) {
        const std::optional<int> index = indexIn(lock.parameters, *document.parameters->indexOf(id));
        return index ? dot(lock.slopes[*index], lock.across) / lock.length() : 0;
    });
}

std::vector<float> evenLevers(const Group &group)
{
    const std::size_t count = drivenBy(group).size();
    std::vector<float> levers(count, 1 / static_cast<float>(count));
    return levers;
}

/// `isFromRest` takes each signal's first value from it.
Signal mixed(std::span<const float> outputs, const Mixture &mixture, bool isFromRest)
{
    Signal signal;
    for (auto frame = outputs.begin(); frame != outputs.end(); frame += std::ssize(mixture.front())) {
        for (const std::vector<float> &row : mixture)
            signal.push_back(
                std::inner_product(row.begin(), row.end(), frame, 0.0f)
                - (isFromRest ? std::inner_product(row.begin(), row.end(), outputs.begin(), 0.0f) : 0));
    }
    return signal;
}

/// A tip can follow its goal while the joints above it buzz, so no segment may swing over five times a
/// second.
Segment withoutJitter(Segment segment)
{
    constexpr float quickest = 2 * pi * 5 / 30; // Radians in a thirtieth of a second.
    if (segment.delay != 0)
        segment.acceleration = std::min(
            segment.acceleration,
            withDigits(std::abs(segment.length) * quickest * quickest / (segment.delay * segment.delay), 3));
    return segment;
}

/// Describes what a group should do on one motion. Each of its equal `parts` counts alike, however wide its
/// swing.
struct Goal {
    PoseSequence script;
    Mixture mixture;
    Signal wanted;
    std::size_t parts = 1;

    std::vector<Signal> signalsOf(const GroupWithUpstream &chain, std::span<const Group> candidates) const
    {
        return mapped(outputsOf(chain, candidates, script),
                      [&](const std::vector<float> &outputs) { return mixed(outputs, mixture, parts > 1); });
    }

    std::vector<Misfit> misfitsOf(const Signal &signal) const
    {
        std::vector<Misfit> misfits(parts);
        for (std::size_t i = 0; i < wanted.size(); ++i)
            misfits[parts * i / wanted.size()].add(signal[i], wanted[i], 0);
        return misfits;
    }

    float errorOf(const GroupWithUpstream &chain, const Group &group) const
    {
        return std::ranges::max(mapped(misfitsOf(signalsOf(chain, {&group, 1}).front()), &Misfit::error));
    }
};

/// Fits the segments, the scales and the strength of each input. The outputs keep their ratios unless each
/// has its own goal.
class GroupFit
{
public:
    GroupFit(const GroupWithUpstream &chain, Goal goal)
        : m_chain(chain)
        , m_goal(std::move(goal))
        , m_start(chain.group())
        , m_weights(mapped(m_goal.misfitsOf(m_goal.wanted), [](const Misfit &part) {
            return static_cast<float>(1 / std::sqrt(part.moved + 1e-12));
        }))
    {}

    Group run(const Progress &progress)
    {
        startFromBestOfGrid();
        const std::size_t dimensions =
            6 + m_start.inputs.size() + (m_goal.mixture.size() > 1 ? m_start.outputs.size() : 1);
        const auto judge = [&](std::span<const LeastSquares::Point> points) {
            progress.stopIfCancelled();
            return mapped(
                m_goal.signalsOf(m_chain,
                                 mapped(points, [&](const LeastSquares::Point &point) { return at(point); })),
                [&](const Signal &signal) { return missesOf(signal); });
        };
        Group group = at(LeastSquares{dimensions, 0.01f, 16}.search(judge));
        for (Input &input : group.inputs)
            input.weight = withDigits(input.weight, 3);
        for (Output &output : group.outputs)
            output.scale = withDigits(output.scale, 4);
        return group;
    }

private:
    Signal missesOf(Signal signal, float factor = 1) const
    {
        for (std::size_t i = 0; i < signal.size(); ++i)
            signal[i] =
                (factor * signal[i] - m_goal.wanted[i]) * m_weights[m_weights.size() * i / signal.size()];
        return signal;
    }

    /// A swing that is out of step has no slope toward the right period, so periods are tried first.
    void startFromBestOfGrid()
    {
        std::vector<Group> grid;
        for (const float damping : {0.0f, -1.0f, 1.0f}) {
            for (const float stiffness : {0.0f, -0.5f, 0.5f, -1.0f, 1.0f, -1.6f, 1.6f, -2.3f, 2.3f})
                grid.push_back(withSegments(m_start, mapped(m_start.segments, [&](const Segment &segment) {
                                                return Reshape{0, damping, stiffness}.of(segment);
                                            })));
        }
        const auto product = [](const Signal &a, const Signal &b) {
            return std::inner_product(a.begin(), a.end(), b.begin(), 0.0f);
        };
        const Signal origin = missesOf(m_goal.wanted, 0);
        float least = std::numeric_limits<float>::max();
        for (auto group = grid.begin(); const Signal &signal : m_goal.signalsOf(m_chain, grid)) {
            Signal own = missesOf(signal);
            std::ranges::transform(own, origin, own.begin(), std::minus());
            const float factor = -product(own, origin) / product(own, own);
            const Signal misses = missesOf(signal, factor);
            if (const float cost = product(misses, misses); cost < 0.98f * least && factor != 0) {
                least = cost;
                m_start = *group;
                for (Output &output : m_start.outputs) {
                    output.scale *= std::clamp(std::abs(factor), 0.02f, 50.0f);
                    output.reflect ^= factor < 0;
                }
            }
            ++group;
        }
    }

    /// A point has three changes for the whole chain, three that taper along it, and then the inputs and the
    /// scales.
    Group at(const LeastSquares::Point &point) const
    {
        std::vector<Segment> segments;
        for (const Segment &segment : m_start.segments) {
            const float depth = m_start.segments.size() > 1
                                    ? static_cast<float>(2 * segments.size())
                                              / static_cast<float>(m_start.segments.size() - 1)
                                          - 1
                                    : 0;
            const auto change = [&](int which) {
                return std::clamp(point[which] + point[which + 3] * depth, -3.0f, 3.0f);
            };
            segments.push_back(
                withoutJitter(Reshape{change(0), change(1), change(2) + change(0)}.of(segment)));
        }
        Group group = withSegments(m_start, std::move(segments));
        std::size_t next = 6;
        for (Input &input : group.inputs)
            input.weight = std::min(input.weight * math::exp(point[next++]), std::max(input.weight, 100.0f));
        for (Output &output : group.outputs)
            output.scale *= math::exp(std::clamp(point[std::min(next++, point.size() - 1)], -3.0f, 3.0f));
        return group;
    }

    const GroupWithUpstream &m_chain;
    Goal m_goal;
    Group m_start;
    std::vector<float> m_weights;
};

/// Returns the group with the inputs and the pendulum of `model`, as far as the document has those inputs.
Group transplanted(const Document &document, Group group, const GroupWithUpstream &model)
{
    const Group &theirs = model.group();
    std::vector<Segment> segments(group.segments.size());
    for (std::size_t i = 0; i < segments.size(); ++i)
        segments[i] = atRate(theirs.segments[std::min(i, theirs.segments.size() - 1)], steppedFps(model.fps),
                             steppedFps(playedFps(document)));
    return applyPreset(withSegments(std::move(group), std::move(segments)),
                       {{}, InputPreset{theirs.inputs, theirs.position, theirs.angle}}, document);
}

Document withGroup(const Document &document, GroupKey key, const Group &group)
{
    const Document edited = orThrow(editGroup(document, key, [&](const Group &) { return group; }));
    return changeEntries(edited, {&key, 1}, [](GroupEntry &entry) { entry.adjusted = {}; }).value_or(edited);
}

Document fittedTo(const Document &document, GroupKey key,
                  const std::function<Goal(const GroupWithUpstream &)> &goalFor, const Progress &progress)
{
    const GroupWithUpstream chain = playable(document, key);
    return withGroup(document, key, GroupFit(chain, goalFor(chain)).run(progress));
}

} // namespace

Match matchGroup(const Document &document, GroupKey key, const Document &other, GroupKey model,
                 const Progress &progress)
{
    constexpr int seconds = 30;
    const GroupWithUpstream own = playable(document, key), theirs = playable(other, model);
    const auto ownLevers = leversOf(document, own.group()), theirLevers = leversOf(other, theirs.group());
    const bool hasArt = ownLevers && theirLevers;
    const auto goalOn = [&](unsigned seed) {
        const Signal wanted =
            mixed(outputsOf(theirs, {&theirs.group(), 1}, bothTempers(theirs, seed, seconds)).front(),
                  {hasArt ? *theirLevers : evenLevers(theirs.group())}, true);
        if (std::ranges::count(wanted, 0) == std::ssize(wanted))
            throw Error({cannotSwing, {theirs.group().label()}});
        return [&, seed, wanted](const GroupWithUpstream &chain) {
            return Goal{bothTempers(chain, seed, seconds),
                        {hasArt ? *ownLevers : evenLevers(own.group())},
                        wanted,
                        tempers.size()};
        };
    };
    const auto errorOn = [&](const auto &goalFor, const Document &tried) {
        const GroupWithUpstream chain = playable(tried, key);
        return goalFor(chain).errorOf(chain, chain.group());
    };

    const auto training = goalOn(1), choosing = goalOn(2), judging = goalOn(3);
    Document best = document;
    for (const Group &start : {own.group(), transplanted(document, own.group(), theirs)}) {
        constexpr float worthwhileShare = 0.9f;
        const Result<Document> fitted =
            start.inputs.empty()
                ? document
                : keepingRest(withGroup(document, key, start), key, [&](const Document &straight) {
                      return fittedTo(straight, key, training, progress);
                  });
        if (fitted && errorOn(choosing, *fitted) < worthwhileShare * errorOn(choosing, best))
            best = *fitted;
    }
    return {best, errorOn(judging, document), errorOn(judging, best)};
}

bool keysOutputOf(const Take &take, const Group &group)
{
    return std::ranges::any_of(group.outputs, [&](const Output &output) {
        const Curve *curve = take.curve(Curve::Target::Parameter, output.parameter);
        return curve && std::ranges::any_of(curve->keys, [&](const CurveKey &own) {
                   return own.point.y != curve->keys.front().point.y;
               });
    });
}

Match matchKeys(const Document &document, GroupKey key, const Shared<Take> &take, const Progress &progress)
{
    const GroupWithUpstream chain = playable(document, key);
    if (!keysOutputOf(*take, chain.group()))
        throw Error({notKeyed, {take->name, chain.group().label()}});

    Goal goal{chain.script(take)};
    const std::vector<std::string> ids = drivenBy(chain.group());
    std::vector<float> keyed;
    for (std::size_t frame = 0; frame < goal.script.size(); frame += framesToSample) {
        for (const int parameter : chain.table().indicesOf(ids))
            keyed.push_back(goal.script[frame][parameter]
                            / std::max(chain.table()[parameter].halfRange(), 1e-9f));
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (keysOutputOf(*take, {.outputs = {{ids[i]}}}))
            goal.mixture.emplace_back(ids.size())[i] = 1;
    }
    goal.wanted = mixed(keyed, goal.mixture, false);

    const Group fitted = GroupFit(chain, goal).run(progress);
    const float before = goal.errorOf(chain, chain.group()), after = goal.errorOf(chain, fitted);
    return after < before ? Match{withGroup(document, key, fitted), before, after}
                          : Match{document, before, before};
}

} // namespace furiko
