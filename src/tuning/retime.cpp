#include "furiko/tuning/retime.h"

#include "furiko/core/math.h"
#include "furiko/core/parallel.h"

#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/families.h"
#include "furiko/document/vts.h"
#include "furiko/physics/engine.h"
#include "furiko/physics/wiring.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/reshape.h"
#include "misfit.h"
#include "random_motion.h"
#include "rehearsal.h"
#include "rewire.h"

#include <unordered_map>

namespace furiko {
namespace {

/// Fits one group at the new rate to itself at the old.
class Refit
{
public:
    Refit(const GroupWithUpstream &before, const GroupWithUpstream &after)
        : m_before(before)
        , m_after(after)
        , m_group(after.group())
        , m_weights(m_group.segmentCount() + 1)
    {
        for (const Output &output : m_group.outputs) {
            const float share = output.gain() / after.table().find(output.parameter)->halfRange();
            if (m_group.hasSegment(output.vertex) && std::isfinite(share))
                m_weights[output.vertex] += share * share;
        }
    }

    /// Returns the group as it should be.
    Group run(RefitScope scope, Retiming::Outcome &outcome) const
    {
        const bool rewires = scope == RefitScope::Wiring; // More freedom needs more kinds of motion.
        const PoseSequence training = bothTempers(m_after, 1, rewires ? 60 : 40);
        std::vector candidates{m_group, fit(m_before.swing(training).bends(), m_after.drive(training))};
        if (rewires)
            std::ranges::move(rewirings(m_after, candidates.back(), training, oldOutputsOn(training)),
                              std::back_inserter(candidates));

        const PoseSequence validation = bothTempers(m_after, 2, 40);
        const std::vector<float> wanted = oldOutputsOn(validation);
        const std::vector<std::vector<float>> played = outputsOf(m_after, candidates, validation);
        const auto meanErrorOf = [&](std::size_t candidate) {
            const auto [gentle, wild] = errorsOf(played[candidate], wanted);
            return (gentle + wild) / 2;
        };
        outcome.unfitted = std::ranges::max(errorsOf(played.front(), wanted));
        float least = meanErrorOf(0);
        std::size_t best = 0;
        for (std::size_t i = 1; i < candidates.size(); ++i) {
            // A gain that nobody could see is no reason to change more of the rigger's work.
            constexpr float worthwhileShare = 0.95f;
            constexpr float unseenError = 0.001f;
            if (const float error = meanErrorOf(i); error < worthwhileShare * least - unseenError)
                std::tie(best, least) = std::tie(i, error);
        }
        outcome.errors = errorsOf(played[best], wanted);
        outcome.isRefitted = best > 0;
        outcome.isRewired = best > 1;
        return candidates[best];
    }

private:
    /// Holds the factor that matches a segment's bends to the wanted ones, and the squared error left.
    struct Match {
        float scale = 1;
        float error = 0;
    };

    static Match match(const Bends &bends, const Bends &wanted, int segment)
    {
        float own = 0, shared = 0, others = 0;
        for (const int half : {0, 1}) { // The gentle half counts as much as the wild one.
            float ownHalf = 0, sharedHalf = 0, othersHalf = 1e-9f;
            for (int frame = half * bends.frameCount / 2; frame < (half + 1) * bends.frameCount / 2;
                 ++frame) {
                const float a = bends.at(frame, segment);
                const float b = wanted.at(frame, segment);
                ownHalf += a * a;
                sharedHalf += a * b;
                othersHalf += b * b;
            }
            own += ownHalf / othersHalf;
            shared += sharedHalf / othersHalf;
            others += 1;
        }
        // The scale makes the sizes equal, because least squares would shrink whatever it cannot match.
        const float scale = own > 0 ? std::clamp(std::sqrt(others / own), 0.4f, 2.5f) : 1;
        return {scale, others - 2 * scale * shared + scale * scale * own};
    }

    /// A point has three changes for the whole chain, and three that taper from its root to its tip.
    void append(const Evolution::Point &point, std::vector<Segment> &segments) const
    {
        const int count = m_group.segmentCount();
        // Mobility is what is kept in a step, so the same loss in a second is the place to start.
        const float damping = math::log(m_before.fps / m_after.fps);
        for (int i = 0; i < count; ++i) {
            const float depth = count > 1 ? static_cast<float>(2 * i) / static_cast<float>(count - 1) - 1 : 0;
            const auto change = [&](int which) { return point[which] + point[which + 3] * depth; };
            segments.push_back(
                Reshape{change(0), damping + change(1), change(2) + change(0)}.of(m_group.segments[i]));
        }
    }

    Group fit(const Bends &wanted, const Drive &drive) const
    {
        const int count = m_group.segmentCount();
        std::vector<float> weights = m_weights; // A segment counts by how far it swings.
        for (int segment = 1; segment <= count; ++segment) {
            float energy = 0;
            for (int frame = 0; frame < wanted.frameCount; ++frame)
                energy += wanted.at(frame, segment) * wanted.at(frame, segment);
            weights[segment] *= energy;
        }
        const auto judge = [&](std::span<const Evolution::Point> points, std::span<float> costs) {
            std::vector<Segment> candidates;
            for (const Evolution::Point &point : points)
                append(point, candidates);
            swingBatch(drive, candidates, count, Threads::One, [&](int i, const Bends &bends) {
                costs[i] = 0;
                for (int segment = 1; segment <= count; ++segment)
                    costs[i] +=
                        weights[segment] > 0 ? weights[segment] * match(bends, wanted, segment).error : 0;
                // A change of length must earn its place, as the rigger chose it.
                costs[i] *= 1 + 0.15f * (points[i][0] * points[i][0] + points[i][3] * points[i][3]);
            });
        };
        const Evolution search{{-0.7f, -1.2f, -0.6f, -0.4f, -0.8f, -0.6f},
                               {0.7f, 1.2f, 0.6f, 0.4f, 0.8f, 0.6f},
                               32,
                               count > 1 ? 54 : 30};

        std::vector<Segment> segments;
        append(search.search(judge), segments);
        Group group = withSegments(m_group, std::move(segments));
        swingBatch(drive, group.segments, count, Threads::One, [&](int, const Bends &bends) {
            for (Output &output : group.outputs) {
                if (group.hasSegment(output.vertex))
                    output.scale = withDigits(output.scale * match(bends, wanted, output.vertex).scale, 4);
            }
        });
        return group;
    }

    std::vector<float> oldOutputsOn(const PoseSequence &script) const
    {
        return outputsOf(m_before, std::span(&m_group, 1), script).front();
    }

    /// Returns the error in each half of the motion.
    std::array<float, 2> errorsOf(std::span<const float> outputs, std::span<const float> wanted) const
    {
        const std::vector<float> rest = oldOutputsOn({m_before.table().defaultPose()});
        std::array<Misfit, 2> halves;
        for (std::size_t i = 0; i < wanted.size(); ++i)
            halves[2 * i / wanted.size()].add(outputs[i], wanted[i], rest[i % rest.size()]);
        return {halves[0].error(), halves[1].error()};
    }

    const GroupWithUpstream &m_before;
    const GroupWithUpstream &m_after;
    const Group &m_group;
    std::vector<float> m_weights; ///< How much each segment's bend shows, by its number.
};

/// Returns how far each group of the whole rig is from its swing in `before`, on motion that no fit has seen.
std::vector<float> errorsAgainst(const Document &before, const Document &after, Temper temper)
{
    constexpr unsigned seed = 3;
    constexpr int seconds = 30;

    const std::array scenes{sceneOf(before, Status(before)), sceneOf(after, Status(after))};
    const ParameterTable &table = *before.parameters;
    const std::vector<int> inputs = table.indicesOf(hostInputs(scenes[0].groupPointers()));
    const auto tracks = mapped(inputs, [&](int input) {
        return randomTrack(table[input], temper, seed, seconds * scriptFps, scriptFps);
    });
    std::vector<Engine> engines =
        mapped(scenes, [&](const Scene &scene) { return Engine(scene.groupPointers(), table, scene.fps); });
    std::vector<Misfit> misfits(table.size());
    std::array<std::vector<float>, 2> poses;
    std::vector<float> rest;
    for (int frame = 0; frame < seconds * scriptFps; ++frame) {
        for (const int side : {0, 1}) {
            poses[side] = table.defaultPose();
            for (std::size_t i = 0; i < inputs.size(); ++i)
                poses[side][inputs[i]] = tracks[i][frame];
            frame == 0 ? engines[side].stabilize(poses[side])
                       : engines[side].play(poses[side], 1.0f / scriptFps);
        }
        rest = frame == 0 ? poses[0] : rest;
        for (std::size_t i = 0; i < misfits.size(); ++i)
            misfits[i].add(poses[1][i], poses[0][i], rest[i]);
    }

    return mapped(before.groups, [&](const Shared<GroupEntry> &entry) {
        Misfit sum;
        for (const int output :
             before.parameters->indicesOf(mapped(entry->group->outputs, &Output::parameter))) {
            const double size = std::max((*before.parameters)[output].halfRange(), 1e-9f);
            sum = {sum.missed + misfits[output].missed / size / size,
                   sum.moved + misfits[output].moved / size / size};
        }
        return sum.error();
    });
}

} // namespace

Retiming retime(const Document &document, float fps, Progress &progress, float unlimitedAs, RefitScope scope)
{
    if (playsAsVts(document)) { // VTube Studio would override the two file rates that are fitted.
        Retiming plain =
            retime(withTarget(document, DeliveryTarget::Native), fps, progress, unlimitedAs, scope);
        plain.document.delivery = document.delivery;
        return plain;
    }
    const Document before =
        orThrow(setFps(document, document.fps == unlimitedFps ? unlimitedAs : document.fps));
    Retiming result{orThrow(setFps(document, fps))};
    if (before.fps == result.document.fps)
        return result;

    const Status status(before); // No fit changes which parameters a group reads and drives.
    std::vector<std::optional<Retiming::Outcome>> outcomes(before.groups.size());
    std::atomic<int> done = 0;
    for (const std::vector<int> &wave :
         wavesOf(mapped(before.groups, [](const Shared<GroupEntry> &entry) { return &*entry->group; }))) {
        std::vector<Group> fitted(wave.size());
        forEachInParallel(static_cast<int>(wave.size()), [&](int i, int) {
            progress.report(static_cast<double>(done++) / before.groupCount());
            const GroupKey key = before.groups[wave[i]]->key;
            // The members of a family must stay alike.
            const bool isAlone = !before.groups[wave[i]]->family && membersOf(before, key).empty();
            constexpr int depth =
                2; // What is farther upstream only shapes the motion, which is random anyway.
            const GroupWithUpstream now = GroupWithUpstream(result.document, status, key).nearest(depth);
            const bool swings = now.canPlay() && leadOutputOf(now.group(), {});
            fitted[i] = swings ? Refit(GroupWithUpstream(before, status, key).nearest(depth), now)
                                     .run(isAlone ? scope : RefitScope::Pendulum,
                                          outcomes[wave[i]].emplace(Retiming::Outcome{key}))
                               : now.group();
        });
        for (std::size_t i = 0; i < wave.size(); ++i)
            result.document = editGroup(result.document, before.groups[wave[i]]->key, [&](const Group &) {
                                  return fitted[i];
                              }).value_or(result.document);
    }
    const Document unfitted = orThrow(setFps(document, fps));
    std::array<std::vector<float>, 4> errors;
    forEachInParallel(4, [&](int i, int) {
        errors[i] = errorsAgainst(before, i < 2 ? result.document : unfitted, tempers[i % 2]);
    });
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (!outcomes[i])
            continue;
        Retiming::Outcome &outcome = result.groups.emplace_back(*outcomes[i]);
        if (status[static_cast<int>(i)].isExported()) { // Any other keeps the errors from its own trial.
            outcome.errors = {errors[0][i], errors[1][i]};
            outcome.unfitted = std::max(errors[2][i], errors[3][i]);
        }
        outcome.error = std::ranges::max(outcome.errors);
    }
    return result;
}

Retiming retimedFor(const Document &document, Document source, Progress &progress)
{
    const float fps = document.fps == unlimitedFps ? assumedFps : document.fps;
    if (document.groups.empty() || source.fps == unlimitedFps || source.fps == fps)
        return {std::move(source)};
    // A parameter that its own model lacks may yet be mapped, so that group needs its refit too.
    std::vector<Parameter> parameters = source.parameters->list();
    std::ranges::copy_if(guessParameters(source.plainGroups()), std::back_inserter(parameters),
                         [&](const Parameter &guess) { return !source.parameters->contains(guess.id); });
    source.parameters = ParameterTable(std::move(parameters));
    source.model.reset();
    return retime(source, fps, progress);
}

} // namespace furiko
