#include "furiko/tuning/adjust.h"
#include "furiko/tuning/feel.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/streamer_model.h"

#include <iostream>

using namespace furiko;
using namespace furiko::test;

TEST_CASE("amount, speed and bounce each move only their own measure, also behind a group that changes too")
{
    const Adjustment adjustment = GENERATE(Adjustment{.amount = 0.7f}, Adjustment{.speed = 1.3f},
                                           Adjustment{.bounce = 0.6f}, Adjustment{1.2f, 0.8f, 0.8f});
    Document before = streamerRig();
    before.groups.resize(24);
    const std::vector<GroupKey> keys = before.keys();
    Progress progress;
    const Document after = adjustGroups(before, keys, adjustment, progress);

    int measured = 0;
    int met = 0;
    for (const GroupKey key : keys) {
        const Feel old = measureFeel(GroupWithUpstream(before, Status(before), key));
        const Feel now = measureFeel(GroupWithUpstream(after, Status(after), key));
        for (const auto &[measure, factor] : {std::pair(Measure::Peak, adjustment.amount),
                                              {Measure::Period, 1 / adjustment.speed},
                                              {Measure::Settle, adjustment.bounce}}) {
            measured += old[measure] ? 1 : 0;
            met += old[measure] && meets(now[measure], *old[measure] * factor) ? 1 : 0;
        }
        CHECK(std::ranges::equal(before.find(key)->group->segments, after.find(key)->group->segments, {},
                                 &Segment::length, &Segment::length));
    }
    std::cout << "adjusted measures within 5%: " << met << " of " << measured << '\n';
    CHECK(met * 10 >= measured * 9);
    CHECK(adjustGroups(before, keys, {}, progress) == before);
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
