#include "furiko/document/kinds.h"
#include "furiko/storage/open.h"
#include "furiko/tuning/adjust.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"
#include "support/catch.h"
#include "support/peaks.h"
#include "support/samples.h"
#include "support/streamer_model.h"
#include "support/test_files.h"

#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

struct Tally {
    int groups = 0, named = 0;
};

/// Checks that each output's peak is `amount` times what it was, within 15%, unless its group is named.
void checkPeaksHold(const Document &before, const Adjustment &adjustment, Tally &tally)
{
    const std::vector<GroupKey> keys = unlockedSwings(before);
    Progress progress;
    std::vector<PeakMiss> missed;
    const Document after = adjustGroups(before, keys, adjustment, progress, &missed);
    tally = {tally.groups + static_cast<int>(keys.size()), tally.named + static_cast<int>(missed.size())};
    for (const float strength : {0.25f, 1.0f}) {
        const std::vector<float> old = peaksUnderWaves(before, strength, 7),
                                 now = peaksUnderWaves(after, strength, 7);
        for (const GroupKey key : keys) {
            for (const Output &output : findIn(missed, key, &PeakMiss::group)
                                            ? std::vector<Output>()
                                            : before.find(key)->group->outputs) {
                const int index = *before.parameters->indexOf(output.parameter);
                INFO(output.parameter << " at " << strength << ", " << adjustment.amount << ' '
                                      << adjustment.speed << ' ' << adjustment.bounce);
                if (old[index] < 0.999f
                    || adjustment.amount == 1) // A clipped swing shows no change of scale.
                    CHECK(now[index] == Approx(old[index] * adjustment.amount).epsilon(0.15).margin(0.002));
            }
        }
    }
    for (const Shared<GroupEntry> &entry : before.groups) {
        const Group &group = *after.find(entry->key)->group;
        CHECK(std::ranges::equal(entry->group->segments, group.segments, {}, &Segment::length,
                                 &Segment::length));
        CHECK((group.segments == entry->group->segments || adjustment.speed != 1 || adjustment.bounce != 1));
        CHECK((group == *entry->group || findIn(keys, entry->key)));
    }
}

constexpr std::array usualAdjustments{Adjustment{.amount = 0.7f}, Adjustment{.speed = 1.3f},
                                      Adjustment{.bounce = 0.6f}, Adjustment{.speed = 0.9f},
                                      Adjustment{.bounce = 1.2f}};

} // namespace

TEST_CASE("an adjustment holds the peak of every output on unseen motion, or names the group")
{
    Document before = streamerModel();
    before.groups.resize(16);
    Tally tally;
    for (const Adjustment &adjustment : usualAdjustments)
        checkPeaksHold(before, adjustment, tally);
    CHECK(tally.named < tally.groups);
}

TEST_CASE("an adjustment holds the peak of every output of the sample models, or names the group",
          "[.reference]")
{
    for (const Adjustment &adjustment : usualAdjustments) {
        Tally tally;
        for (const std::string &name : sampleCharacters)
            checkPeaksHold(openFile(referenceDirOrSkip() / "models" / name, Pixels::Skip).document,
                           adjustment, tally);
        std::cout << adjustment.amount << ' ' << adjustment.speed << ' ' << adjustment.bounce << ": "
                  << tally.named << " of " << tally.groups << " groups are named\n";
        CHECK((tally.named == 0 || adjustment.amount == 1));
    }
}

TEST_CASE("speed divides the period and bounce multiplies the settle time, and each leaves the other")
{
    Group hair = simpleGroup("G", "ParamAngleX", {"A"});
    hair.segments[0].mobility = 0.95f;
    const Document before = orThrow(fitToTestMotion(documentOf({hair}), GroupKey{1}, {70}));
    const auto feelAfter = [&, keys = before.keys()](const Adjustment &adjustment) {
        Progress progress;
        const Document after = adjustGroups(before, keys, adjustment, progress);
        return measureFeel(GroupWithUpstream(after, Status(after), keys[0]));
    };
    const Feel old = feelAfter({}), quick = feelAfter({.speed = 1.3f}), calm = feelAfter({.bounce = 0.6f});
    CHECK(*quick[Measure::Period] == Approx(*old[Measure::Period] / 1.3f).epsilon(0.05));
    CHECK(*quick[Measure::Settle] == Approx(*old[Measure::Settle]).epsilon(0.15));
    CHECK(*calm[Measure::Period] == Approx(*old[Measure::Period]).epsilon(0.05));
    CHECK(*calm[Measure::Settle] == Approx(*old[Measure::Settle] * 0.6f).epsilon(0.15));
}

TEST_CASE("a chain of groups gets an amount once")
{
    Document before = documentOf(
        {simpleGroup("G", "ParamAngleX", {"A"}), simpleGroup("H", "A", {"B"}), simpleGroup("I", "B", {"C"})});
    for (const GroupKey key : before.keys())
        before = orThrow(fitToTestMotion(before, key, {30}));
    Progress progress;
    const Document after = adjustGroups(before, before.keys(), {.amount = 0.5f}, progress);
    const std::vector<float> old = peaksUnderWaves(before, 0.25f, 3), now = peaksUnderWaves(after, 0.25f, 3);
    for (const int output : before.parameters->indicesOf(std::array<std::string, 3>{"A", "B", "C"}))
        CHECK(now[output] == Approx(old[output] / 2).epsilon(0.1));
}

TEST_CASE("by default a group is tested with the motion that moves it most, and a fit holds under all")
{
    Group chest = simpleGroup("Chest", "ParamBodyAngleY", {"A"});
    chest.inputs.push_back({"ParamBodyAngleX", 20});
    const Document fitted = orThrow(fitToTestMotion(documentOf({chest}), GroupKey{1}));
    const auto peakUnder = [&](std::optional<TestMotion> motion) {
        return measureResponse(fitted, Status(fitted), GroupKey{1}, motion).outputs[0].peakPercent;
    };
    CHECK(peakUnder({}) == Approx(100).margin(2));
    for (const TestMotion motion : testMotions)
        CHECK(peakUnder(motion) <= 100.01f);
}

TEST_CASE("a small swing that goes on for seconds has a settle time to match")
{
    const Document whole =
        orThrow(fitToTestMotion(documentOf({simpleGroup("G", "ParamAngleX", {"A"})}), GroupKey{1}, {30}));
    const Document small = orThrow(fitToTestMotion(whole, GroupKey{1}, {2}));
    const auto settleIn = [](const Document &document) {
        return measureFeel(GroupWithUpstream(document, Status(document), GroupKey{1}))[Measure::Settle]
            .value();
    };
    CHECK(settleIn(small) > 0.3f);
    CHECK(settleIn(small) == Approx(settleIn(whole)).epsilon(0.25));
}

TEST_CASE("bounce calms a lock that swings for longer than the panel measures, and keeps its own period")
{
    const Document before = streamerModel();
    const GroupKey lock{22};
    const auto feelIn = [&](const Document &document) {
        return measureFeel(GroupWithUpstream(document, Status(document), lock));
    };
    REQUIRE_FALSE(feelIn(before)[Measure::Settle]);
    Progress progress;
    const Document after = adjustGroups(before, {&lock, 1}, {.bounce = 0.5f}, progress);
    CHECK(feelIn(after)[Measure::Settle].has_value());
    CHECK(meets(feelIn(after)[Measure::Period], *feelIn(before)[Measure::Period]));
}

TEST_CASE("a lock's period is its own, and not that of the body which feeds it")
{
    const Document document = streamerRig();
    const Segment top = document.groups[5]->group->segments[0];
    const float undamped = 2 * pi * std::sqrt(top.length / top.acceleration) / (30 * top.delay);
    CHECK(*measureFeel(GroupWithUpstream(document, Status(document), GroupKey{6}))[Measure::Period]
          == Approx(undamped).epsilon(0.15));
}
