#include "furiko/tuning/feel.h"

#include "feel_solver.h"
#include "furiko/core/parallel.h"
#include "furiko/document/edits.h"
#include "furiko/tuning/response.h"
#include "furiko/tuning/resting.h"
#include "motion_family.h"

namespace furiko {
namespace {

constexpr float metShare = 0.05f; // Nobody sees a smaller difference.

bool isMeasurable(const GroupWithUpstream &chain, const FeelTest &test)
{
    return chain.canPlay() && leadOutputOf(chain.group(), test);
}

/// Returns whether the wish is to settle sooner, without a wished peak that could achieve that.
bool asksForCalm(const Feel &wish, const Feel &present)
{
    const std::optional<float> &settle = wish[Measure::Settle];
    return settle && !wish[Measure::Peak] && !wish[Measure::FirstPeak]
           && *settle < present[Measure::Settle].value_or(FeelGauge::longestSettle);
}

struct Confirmation {
    bool settles = true;      ///< The group settles about as soon as was wished.
    bool wobblesMore = false; ///< At some time after a motion, the group wobbles more than before.
};

/// Checks a wished settle time under motion that the search did not see.
Confirmation confirm(const GroupWithUpstream &before, const GroupWithUpstream &after, const FeelTest &test,
                     const Tuning &tuning)
{
    // A harder shake takes longer to die down: twice the swing adds about a quarter.
    constexpr float allowedShare = 1.35f;
    constexpr float allowedSeconds = 0.15f;
    constexpr float unseenWobble = settledShare / 5;
    const FeelGauge earlier(before, test);
    const FeelGauge gauge(after, test);
    const float wished = *tuning.wish[Measure::Settle];
    const float band = gauge.bandOf(after);
    Confirmation confirmation;
    for (const Stimulus &stimulus :
         unseenMotions(after, gauge.motion(), tuning.reached[Measure::Period], FeelGauge::longestSettle)) {
        const GroupWithUpstream::Swing old = before.swing(stimulus.script);
        const GroupWithUpstream::Swing swing = after.swing(stimulus.script);
        confirmation.settles &= gauge.decayOf(swing.bends(), stimulus.releaseTime, band).seconds
                                <= wished * allowedShare + allowedSeconds;
        for (const float wait : {wished, 2 * wished}) {
            const float time = stimulus.releaseTime + wait;
            confirmation.wobblesMore |= gauge.wobbleAfter(swing.bends(), time)
                                        > earlier.wobbleAfter(old.bends(), time) + unseenWobble;
        }
    }
    return confirmation;
}

} // namespace

Feel measureFeel(const GroupWithUpstream &chain, const FeelTest &test, Aftermath *aftermath)
{
    if (!isMeasurable(chain, test))
        return {};
    const FeelGauge gauge(chain, test);
    const std::vector<Stimulus> family = motionFamily(chain, gauge.motion(), FeelGauge::longestSettle);
    Feel feel;
    float band = 0;
    std::vector<GroupWithUpstream::Swing> swings(family.size());
    forEachInParallel(static_cast<int>(family.size()) + 2, [&](int task, int) {
        if (task == 0)
            feel = gauge.read(chain);
        else if (task == 1)
            band = gauge.bandOf(chain);
        else
            swings[task - 2] = chain.swing(family[task - 2].script);
    });
    std::optional<float> &settle = feel[Measure::Settle];
    const Stimulus *worst = nullptr;
    for (const Stimulus &stimulus : family) {
        if (!settle)
            break;
        const FeelGauge::Decay decay =
            gauge.decayOf(swings[&stimulus - family.data()].bends(), stimulus.releaseTime, band);
        if (decay.hasSettled && decay.seconds <= *settle)
            continue;
        settle = decay.hasSettled ? std::optional(decay.seconds) : std::nullopt;
        worst = &stimulus;
    }
    if (aftermath && worst) {
        *aftermath = chain.played(worst->script);
        aftermath->erase(aftermath->begin(),
                         aftermath->begin() + static_cast<std::ptrdiff_t>(worst->releaseTime * scriptFps));
    }
    return feel;
}

bool meets(std::optional<float> reached, float wished)
{
    return meetsAll({{reached}}, {{wished}}, metShare);
}

static Tuning tuneUnder(const Document &document, GroupKey key, const Feel &wish, const FeelTest &test)
{
    const GroupWithUpstream chain(document, Status(document), key);
    const Feel present = measureFeel(chain, test);
    if (!isMeasurable(chain, test))
        return {document, wish, present};

    const bool calms = asksForCalm(wish, present);
    for (const bool isLastResort : {false, true}) {
        FeelSolver solver(chain, test, wish);
        if (calms)
            solver.keepDamping();
        if (isLastResort)
            solver.changeOnlyDamping();
        const auto solve = [&](const Group &) { return solver.solve(); };
        Tuning tuning{editGroup(document, key, solve).value_or(document), wish};
        const GroupWithUpstream tuned(tuning.document, Status(tuning.document), key);
        tuning.reached = measureFeel(tuned, test);
        const Confirmation confirmation =
            wish[Measure::Settle] ? confirm(chain, tuned, test, tuning) : Confirmation();
        tuning.isMet = confirmation.settles && meetsAll(tuning.reached, wish, metShare);
        if (!calms || !confirmation.wobblesMore)
            return tuning;
    }
    return {document, wish, present};
}

/// The answer may be moved most by another motion than the group was. So if it misses, the next strongest
/// motion gets a turn.
Tuning tuneFeel(const Document &document, GroupKey key, const Feel &wish, const FeelTest &test)
{
    Tuning best;
    const Result<Document> tuned = keepingRest(document, key, [&](const Document &straight) {
        const auto chainIn = [&](const Document &own) { return GroupWithUpstream(own, Status(own), key); };
        const auto under = [&](TestMotion motion) {
            Tuning tuning = tuneUnder(straight, key, wish, {motion, test.leadOutput});
            if (const GroupWithUpstream chain = chainIn(tuning.document);
                !test.motion && chain.strongestMotion() != motion) {
                tuning.reached = measureFeel(chain, test);
                tuning.isMet &= meetsAll(tuning.reached, wish, metShare);
            }
            return tuning;
        };
        const std::vector<TestMotion> motions =
            test.motion ? std::vector{*test.motion} : chainIn(straight).motionsByStrength();
        best = under(motions.front());
        if (!best.isMet && motions.size() > 1) {
            const TestMotion theirs = chainIn(best.document).strongestMotion();
            if (Tuning other = under(theirs != motions[0] ? theirs : motions[1]); other.isMet)
                best = std::move(other);
        }
        return best.document;
    });
    best.document = tuned.value_or(document);
    return best;
}

Tuning tuneGroups(const Document &document, std::span<const GroupKey> keys, GroupKey shown, const Feel &wish,
                  const Feel &held, const FeelTest &test, Progress &progress)
{
    Feel combined = wish;
    for (const Measure measure : measures)
        combined[measure] = wish[measure] ? wish[measure] : held[measure];

    Tuning result{document};
    double done = 0;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (std::ranges::find(keys, entry->key) == keys.end())
            continue;
        progress.report(done++ / static_cast<double>(keys.size()));
        if (entry->key != shown) {
            result.document = tuneFeel(result.document, entry->key, wish, {test.motion}).document;
            continue;
        }
        Tuning tuning = tuneFeel(result.document, shown, combined, test);
        result = tuning.isMet || combined == wish ? std::move(tuning)
                                                  : tuneFeel(result.document, shown, wish, test);
    }
    return result;
}

} // namespace furiko
