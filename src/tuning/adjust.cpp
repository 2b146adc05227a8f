#include "furiko/tuning/adjust.h"

#include "furiko/core/parallel.h"
#include "furiko/document/conversion.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"
#include "furiko/tuning/rod.h"
#include "rehearsal.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace furiko {
namespace {

/// The promise is 15%. The margin is for motion that was not tried.
constexpr float noticeableMiss = 0.11f;

/// A swing of fewer half ranges than this is lost in the runtimes' dead zone, and cannot be seen.
constexpr float faintSwing = 0.01f;

using Travels = std::vector<Rehearsal::Travel>;
using ScaleFactors = std::map<std::string, float>;

/// Compares where one parameter goes now with where it should go.
struct PeakFit {
    /// Returns the farthest from its rest that the parameter would be with its swing multiplied by `factor`.
    float peakOf(const Rehearsal::Travel &travel, float factor, bool isClamped) const
    {
        const float rest = staysAtRest ? parameter.defaultValue : travel.rest * factor;
        const auto at = [&](float value) {
            const float scaled = rest + (value - travel.rest) * factor;
            return isClamped ? parameter.clamped(scaled) : scaled;
        };
        return std::max(at(travel.highest) - at(travel.rest), at(travel.rest) - at(travel.lowest));
    }

    /// Returns the worst error in the first `episodes`, as a share of the wanted peak.
    float missWith(float factor, std::size_t episodes, bool isClamped) const
    {
        float worst = 0;
        for (std::size_t i = 0; i < episodes; ++i) {
            const float wanted = peakOf(before[i], amount, isClamped);
            worst = std::max(worst, std::abs(peakOf(now[i], factor, isClamped) - wanted)
                                        / std::max(wanted, faintSwing * parameter.halfRange()));
        }
        return worst;
    }

    /// What is seen counts most. The swing beyond the ends decides where that is the same for many factors.
    float bestFactor() const
    {
        constexpr float beyondWeight = 0.05f, changeWeight = 1e-3f;
        float best = 0;
        const auto costOf = [&](float logarithm) {
            const float factor = amount * math::exp(logarithm);
            return missWith(factor, Rehearsal::fittingEpisodes, true)
                   + beyondWeight * missWith(factor, Rehearsal::fittingEpisodes, false)
                   + changeWeight * std::abs(logarithm);
        };
        for (const float step : {0.25f, 0.03f, 0.004f}) {
            constexpr int reach = 10;
            best = std::ranges::min(mapped(std::views::iota(-reach, reach + 1),
                                           [&](int i) { return best + step * static_cast<float>(i); }),
                                    {}, costOf);
        }
        return amount * math::exp(best);
    }

    const Parameter &parameter;
    Travels before, now;
    float amount = 1;
    bool staysAtRest = false;
};

float totalAfter(float total, float factor)
{
    return std::clamp(withDigits(total * factor, 4), Adjustment::leastTotal, 1 / Adjustment::leastTotal);
}

Group withFactors(Group group, const ScaleFactors &factors, float otherwise, const ParameterTable &table)
{
    const bool isTilted = restsByTilt(group, table);
    for (Output &output : group.outputs) {
        constexpr float unseenChange = 0.005f;
        const auto own = factors.find(output.parameter);
        if (const float factor = own == factors.end() ? otherwise : own->second;
            own == factors.end() ? factor != 1 : std::abs(factor - 1) > unseenChange)
            output.scale = withDigits(output.scale * factor, 4);
    }
    const float rest = isTilted ? table.find(group.outputs[0].parameter)->defaultValue : 0;
    return isTilted ? tiltedToRestAt(std::move(group), table, rest) : group;
}

/// Finds the scales that hold each output's peak, by playing the rig as it was beside the rig as it becomes.
class Adjuster
{
public:
    Adjuster(const Document &document, GroupKeys keys, const Adjustment &adjustment)
        : m_scene(sceneOf(document, Status(document), {.shown = keys.front()}))
        , m_chosen(keys.begin(), keys.end())
        , m_adjustment(adjustment)
    {
        std::erase_if(m_scene.groups, [&](const Scene::Entry &entry) {
            return !std::ranges::all_of(entry.group->parameters(), [&](const std::string &id) {
                return m_scene.parameters->contains(id);
            });
        });
        keepOnlyWhatMatters();
    }

    Group withNewSegments(Group group) const
    {
        for (Segment &segment : group.segments)
            segment = retuned(segment, fps(), m_adjustment.speed, m_adjustment.bounce);
        return group;
    }

    /// Returns what the group really gets of the adjustment.
    Adjustment reachedBy(const Group &group) const
    {
        Adjustment reached = m_adjustment;
        for (const Segment &segment : group.segments)
            reached.bounce *=
                math::pow(shareOfBounceMet(segment, fps(), m_adjustment.speed, m_adjustment.bounce),
                          1 / static_cast<float>(group.segments.size()));
        return reached;
    }

    void run(int episodes, Progress &progress)
    {
        constexpr std::size_t mostAtOnce = 64; // This limits the memory for their swings.
        if (m_scene.groups.empty())
            return;
        Rehearsal before(m_scene, episodes);
        Rehearsal now = before;
        double done = 0;
        for (const std::vector<int> &wave : wavesOf(m_scene.groupPointers())) {
            for (std::size_t first = 0; first < wave.size(); first += mostAtOnce) {
                const auto some = std::span(wave).subspan(first, std::min(mostAtOnce, wave.size() - first));
                progress.report(std::exchange(done, done + static_cast<double>(some.size()))
                                / static_cast<double>(m_scene.groups.size()));
                play(some, before, now);
            }
        }
    }

    std::map<GroupKey, ScaleFactors> factors; ///< A group that has none takes the amount as it is.
    std::vector<PeakMiss> missed;

private:
    float fps() const { return steppedFps(m_scene.fps); }

    /// A group must be played if its pendulum or what feeds it changes, and so must all that feeds that
    /// group.
    void keepOnlyWhatMatters()
    {
        std::set<std::string> changed, read;
        for (const Scene::Entry &entry : m_scene.groups) {
            const bool isFed = std::ranges::any_of(
                entry.group->inputs, [&](const Input &input) { return changed.contains(input.parameter); });
            const bool isChosen = m_chosen.contains(entry.key);
            if (isChosen && (isFed || m_adjustment.speed != 1 || m_adjustment.bounce != 1))
                factors.try_emplace(entry.key);
            if (isChosen || isFed)
                std::ranges::transform(entry.group->outputs, std::inserter(changed, changed.end()),
                                       &Output::parameter);
        }
        std::vector<Scene::Entry> kept;
        for (const Scene::Entry &entry : std::views::reverse(m_scene.groups)) {
            if (factors.contains(entry.key)
                || std::ranges::any_of(entry.group->outputs, [&](const Output &output) {
                       return read.contains(output.parameter);
                   })) {
                std::ranges::transform(entry.group->inputs, std::inserter(read, read.end()),
                                       &Input::parameter);
                kept.push_back(entry);
            }
        }
        m_scene.groups.assign(kept.rbegin(), kept.rend());
    }

    void play(std::span<const int> indices, Rehearsal &before, Rehearsal &now)
    {
        const auto entries = mapped(indices, [&](int index) { return m_scene.groups[index]; });
        std::vector<Group> groups = mapped(entries, [&](const Scene::Entry &entry) {
            return m_chosen.contains(entry.key) ? withNewSegments(*entry.group) : *entry.group;
        });
        const auto earlier =
            before.play(mapped(entries, [](const Scene::Entry &entry) { return &*entry.group; }));
        const auto swings = now.play(mapped(groups, [](const Group &group) { return &group; }));

        std::vector<float> misses(entries.size());
        forEachInParallel(static_cast<int>(entries.size()), [&](int i, int) {
            const auto own = factors.find(entries[i].key);
            if (own == factors.end())
                return;
            const Group &old = *entries[i].group;
            for (const Output &output : old.outputs) {
                const PeakFit fit{*m_scene.parameters->find(output.parameter),
                                  before.travelsOf(old, earlier[i], output.parameter),
                                  now.travelsOf(groups[i], swings[i], output.parameter), m_adjustment.amount,
                                  restsByTilt(old, *m_scene.parameters)};
                misses[i] = std::max(misses[i], fit.missWith(own->second[output.parameter] = fit.bestFactor(),
                                                             fit.now.size(), true));
            }
        });

        for (std::size_t i = 0; i < entries.size(); ++i) {
            const GroupKey key = entries[i].key;
            if (misses[i] > noticeableMiss)
                missed.push_back({key, misses[i]});
            before.write(*entries[i].group, earlier[i]);
            now.write(m_chosen.contains(key)
                          ? withFactors(groups[i], factors.contains(key) ? factors[key] : ScaleFactors(),
                                        m_adjustment.amount, *m_scene.parameters)
                          : groups[i],
                      swings[i]);
        }
    }

    Scene m_scene;
    std::set<GroupKey> m_chosen;
    Adjustment m_adjustment;
};

} // namespace

Document adjustGroups(const Document &document, GroupKeys keys, const Adjustment &adjustment,
                      Progress &progress, std::vector<PeakMiss> *missed)
{
    if (adjustment == Adjustment() || keys.empty())
        return document;

    Adjuster adjuster(document, keys, adjustment);
    const int episodes = missed ? Rehearsal::allEpisodes : Rehearsal::fittingEpisodes;
    adjuster.run(episodes, progress);
    const Status status(document);
    for (const GroupKey &key : keys.subspan(1)) { // A scene has room for only one group that is off.
        if (status[*document.indexOf(key)].isActive())
            continue;
        Adjuster alone(document, {&key, 1}, adjustment);
        alone.run(episodes, progress);
        adjuster.factors.merge(alone.factors);
        std::ranges::copy(alone.missed, std::back_inserter(adjuster.missed));
    }
    if (missed)
        *missed = adjuster.missed;

    std::vector<GroupKey> edited; // editGroups() goes through them in this order.
    Document next = orThrow(changeEntries(document, keys, [&](GroupEntry &entry) {
        edited.push_back(entry.key);
        const Adjustment reached = adjuster.reachedBy(*entry.group);
        for (const auto member : {&Adjustment::amount, &Adjustment::speed, &Adjustment::bounce})
            entry.adjusted.*member = totalAfter(entry.adjusted.*member, reached.*member);
    }));
    return editGroups(std::move(next), keys,
                      [&, key = edited.begin()](Group group) mutable {
                          return withFactors(adjuster.withNewSegments(std::move(group)),
                                             adjuster.factors[*key++], adjustment.amount,
                                             *document.parameters);
                      })
        .value_or(document);
}

Document withAmountsCounted(Document next, const Document &before)
{
    for (int i = 0; i < std::min(next.groupCount(), before.groupCount()); ++i) {
        const GroupEntry &was = *before.groups[i], &is = *next.groups[i];
        if (is.group.sharesWith(was.group) || is.key != was.key || is.adjusted != was.adjusted
            || is.group->segments != was.group->segments
            || is.group->outputs.size() != was.group->outputs.size())
            continue;
        float factor = 1;
        for (std::size_t output = 0; output < is.group->outputs.size(); ++output) {
            const Output &now = is.group->outputs[output], &then = was.group->outputs[output];
            if (now.parameter == then.parameter && now.scale * then.scale > 0)
                factor *= math::pow(now.scale / then.scale, 1 / static_cast<float>(is.group->outputs.size()));
        }
        if (factor != 1)
            change(next.groups[i],
                   [&](GroupEntry &own) { own.adjusted.amount = totalAfter(own.adjusted.amount, factor); });
    }
    return next;
}

Adjustment totalOf(const Document &document, GroupKeys keys)
{
    std::vector<Adjustment> totals;
    for (const std::set<GroupKey> chosen(keys.begin(), keys.end());
         const Shared<GroupEntry> &entry : document.groups) {
        if (chosen.contains(entry->key) && !entry->isLocked)
            totals.push_back(entry->adjusted);
    }
    Adjustment mean;
    for (const Adjustment &total : totals) {
        for (const auto member : {&Adjustment::amount, &Adjustment::speed, &Adjustment::bounce})
            mean.*member *= math::pow(total.*member, 1 / static_cast<float>(totals.size()));
    }
    return mean;
}

} // namespace furiko
