#include "furiko/tuning/retime.h"

#include "furiko/core/math.h"
#include "furiko/core/parallel.h"
#include "furiko/core/random.h"
#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/families.h"
#include "furiko/document/vts.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/reshape.h"
#include "rewire.h"

#include <unordered_map>

namespace furiko {
namespace {

/// Each input glides to one place after another, near and far, slowly and quickly, with pauses. If it is
/// lively, it often shakes on the way in the last third.
PoseSequence randomMotion(const GroupWithUpstream &chain, unsigned seed, int seconds, bool isLively)
{
    Random random(seed);
    PoseSequence script(seconds * scriptFps + 1, chain.table().defaultPose());
    for (const int input : chain.table().indicesOf(chain.inputs())) {
        const Parameter &parameter = chain.table()[input];
        for (int start = 0; start + 1 < std::ssize(script);) {
            const float from = script[start][input];
            const float reach = random.between(0.3f, 1);
            const float to = std::lerp(parameter.defaultValue,
                                       random.between(parameter.minimum, parameter.maximum), reach);
            const int glide = scriptFps / 7 + random.below(scriptFps * 2 / 5);
            const bool shakes = isLively && start > seconds * scriptFps * 2 / 3 && random.oneIn(3);
            const int length = glide + (shakes ? scriptFps * 3 / 2 : random.below(scriptFps * 3 / 4));
            const int end = std::min(start + length, static_cast<int>(script.size()) - 1);
            const float hertz = shakes ? random.between(0.7f, 2.5f) : 0;
            for (int frame = start + 1; frame <= end; ++frame) {
                const auto age = static_cast<float>(frame - start);
                const float shake = math::sin(pi * age / static_cast<float>(length))
                                    * math::sin(2 * pi * hertz * age / scriptFps);
                script[frame][input] =
                    parameter.clamped(std::lerp(from, to, smoothStep(age / static_cast<float>(glide)))
                                      + shake * reach * parameter.halfRange());
            }
            start = end;
        }
    }
    return script;
}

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
        const PoseSequence training = randomMotion(m_after, 1, rewires ? 60 : 30, rewires);
        std::vector candidates{m_group, fit(m_before.swing(training).bends(), m_after.drive(training))};
        if (rewires)
            std::ranges::move(rewirings(m_after, candidates.back(), training, oldOutputsOn(training)),
                              std::back_inserter(candidates));

        const PoseSequence validation = randomMotion(m_after, 2, 20, rewires);
        const std::vector<float> wanted = oldOutputsOn(validation);
        const std::vector<std::vector<float>> played = outputsOf(m_after, candidates, validation);
        outcome.error = outcome.unfitted = errorOf(played.front(), wanted);
        std::size_t best = 0;
        for (std::size_t i = 1; i < candidates.size(); ++i) {
            // A gain that nobody could see is no reason to change more of the rigger's work.
            constexpr float worthwhileShare = 0.95f;
            constexpr float unseenError = 0.001f;
            if (const float error = errorOf(played[i], wanted);
                error < worthwhileShare * outcome.error - unseenError)
                std::tie(best, outcome.error) = std::tie(i, error);
        }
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
        float own = 0;
        float shared = 0;
        float others = 0;
        for (int frame = 0; frame < bends.frameCount; ++frame) {
            const float a = bends.at(frame, segment);
            const float b = wanted.at(frame, segment);
            own += a * a;
            shared += a * b;
            others += b * b;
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
        const auto judge = [&](std::span<const Evolution::Point> points, std::span<float> costs) {
            std::vector<Segment> candidates;
            for (const Evolution::Point &point : points)
                append(point, candidates);
            swingBatch(drive, candidates, count, Threads::One, [&](int i, const Bends &bends) {
                costs[i] = 0;
                for (int segment = 1; segment <= count; ++segment)
                    costs[i] +=
                        m_weights[segment] > 0 ? m_weights[segment] * match(bends, wanted, segment).error : 0;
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

    /// Returns the RMS error, relative to how far the wanted outputs move from their rest.
    float errorOf(std::span<const float> outputs, std::span<const float> wanted) const
    {
        const std::vector<float> rest = oldOutputsOn({m_before.table().defaultPose()});
        double missed = 0;
        double moved = 0;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            missed += std::pow(outputs[i] - wanted[i], 2);
            moved += std::pow(wanted[i] - rest[i % rest.size()], 2);
        }
        constexpr double worst = 1000; // Also for NaN.
        return moved > 1e-9 ? static_cast<float>(std::min(worst, std::sqrt(missed / moved))) : 0;
    }

    const GroupWithUpstream &m_before;
    const GroupWithUpstream &m_after;
    const Group &m_group;
    std::vector<float> m_weights; ///< How much each segment's bend shows, by its number.
};

/// Returns the indices of the groups in waves, such that each reads only what earlier waves drive.
std::vector<std::vector<int>> wavesOf(const Document &document)
{
    std::vector<std::vector<int>> waves;
    std::unordered_map<std::string_view, std::size_t> readyAt;
    for (int i = 0; i < document.groupCount(); ++i) {
        const Group &group = *document.groups[i]->group;
        std::size_t wave = 0;
        for (const Input &input : group.inputs)
            wave = std::max(wave, readyAt[input.parameter]);
        for (const Output &output : group.outputs)
            readyAt[output.parameter] = std::max(readyAt[output.parameter], wave + 1);
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(i);
    }
    return waves;
}

} // namespace

Retiming retime(const Document &document, float fps, Progress &progress, float unlimitedAs, RefitScope scope)
{
    if (playsAsVts(document)) { // VTube Studio would override the two file rates that are fitted.
        Retiming plain = retime(withTarget(document, {}), fps, progress, unlimitedAs, scope);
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
    for (const std::vector<int> &wave : wavesOf(before)) {
        std::vector<Group> fitted(wave.size());
        forEachInParallel(static_cast<int>(wave.size()), [&](int i, int) {
            progress.report(static_cast<double>(done++) / before.groupCount());
            const GroupKey key = before.groups[wave[i]]->key;
            // The members of a family must stay alike.
            const bool isAlone = !before.groups[wave[i]]->family && membersOf(before, key).empty();
            const GroupWithUpstream now(result.document, status, key);
            const bool swings = now.canPlay() && leadOutputOf(now.group(), {});
            fitted[i] = swings ? Refit(GroupWithUpstream(before, status, key), now)
                                     .run(isAlone ? scope : RefitScope::Pendulum,
                                          outcomes[wave[i]].emplace(Retiming::Outcome{key}))
                               : now.group();
        });
        for (std::size_t i = 0; i < wave.size(); ++i)
            result.document = editGroup(result.document, before.groups[wave[i]]->key, [&](const Group &) {
                                  return fitted[i];
                              }).value_or(result.document);
    }
    for (const std::optional<Retiming::Outcome> &outcome : outcomes) {
        if (outcome)
            result.groups.push_back(*outcome);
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
