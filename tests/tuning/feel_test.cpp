#include "furiko/tuning/response.h"
#include "support/catch.h"
#include "support/feel_trials.h"

#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr GroupKey first{1};

Document hairWith(std::vector<Segment> segments)
{
    Group group = simpleGroup("Hair", "ParamAngleX", {"ParamHairBack"});
    group.segments = std::move(segments);
    group.outputs[0].scale = 2;
    return documentOf({group});
}

Feel feelOf(const Document &document)
{
    return measureFeel(GroupWithUpstream(document, Status(document), first));
}

Feel wishFor(Measure measure, float value)
{
    Feel wish;
    wish[measure] = value;
    return wish;
}

} // namespace

TEST_CASE("the period is that of a simple pendulum, and peak and settle time are the response curve's")
{
    const Document document = hairWith({{30, 0.96f, 1, 1.5f}});
    const Feel feel = feelOf(document);
    // Gravity is acceleration × (30 × delay)² units a second squared.
    CHECK(*feel[Measure::Period] == Approx(2 * pi * std::sqrt(30 / (1.5 * 900))).epsilon(0.03));

    const OutputResponse curve = measureResponse(document, Status(document), first).outputs.at(0);
    CHECK(*feel[Measure::Peak] == Approx(curve.peakPercent));
    CHECK(*feel[Measure::Settle] == Approx(curve.settleTime.value()));
    const auto lowest = std::min_element(curve.values.begin(), curve.values.begin() + 40);
    CHECK(*feel[Measure::Lag] * 60 == Approx(lowest - curve.values.begin()).margin(0.5));
    CHECK(*feel[Measure::FirstPeak] == Approx(-100 * *lowest));
}

TEST_CASE("a group that creeps back has no period, one that rings on no settle time, and a dead one nothing")
{
    CHECK_FALSE(feelOf(hairWith({{15, 0.3f, 0.8f, 1}}))[Measure::Period]);
    CHECK_FALSE(feelOf(hairWith({{15, 1, 0.8f, 1}}))[Measure::Settle]);
    CHECK(feelOf(hairWith({})) == Feel());
    CHECK(tuneFeel(hairWith({}), first, wishFor(Measure::Period, 1)).document == hairWith({}));
}

TEST_CASE("halving the settle time keeps the taper, the scale and nearly the period")
{
    const Document document = hairWith({{16, 0.96f, 0.8f, 1.5f}, {8, 0.92f, 1.2f, 1}});
    const Feel before = feelOf(document);
    const Tuning tuning = tuneFeel(document, first, wishFor(Measure::Settle, *before[Measure::Settle] / 2));
    CHECK(tuning.isMet);
    CHECK(tuning.reached == feelOf(tuning.document));
    CHECK(*tuning.reached[Measure::Period] == Approx(*before[Measure::Period]).epsilon(0.15));

    const Group &group = *tuning.document.find(first)->group;
    CHECK(group.outputs[0].scale == 2);
    CHECK(group.segments[0].length / group.segments[1].length == Approx(2).epsilon(0.002));
    CHECK(group.segments[1].delay / group.segments[0].delay == Approx(1.5).epsilon(0.002));
    CHECK(std::log(group.segments[1].mobility) / std::log(group.segments[0].mobility)
          == Approx(std::log(0.92) / std::log(0.96)).epsilon(0.005));
}

TEST_CASE("a peak alone only scales, a wish already met changes nothing, and an impossible one is told")
{
    const Document document = hairWith({{15, 0.95f, 0.8f, 1.5f}});
    const Tuning scaled = tuneFeel(document, first, wishFor(Measure::Peak, 50));
    CHECK(*scaled.reached[Measure::Peak] == Approx(50).epsilon(0.002));
    CHECK(scaled.document.find(first)->group->segments == document.find(first)->group->segments);

    CHECK(tuneFeel(document, first, feelOf(document)).document == document);
    CHECK_FALSE(tuneFeel(document, first, wishFor(Measure::Period, 0.01f)).isMet);
}

TEST_CASE("nine in ten reachable wishes are met on all four measures")
{
    constexpr unsigned trials = 60;
    unsigned met = 0;
    for (unsigned seed = 0; seed < trials; ++seed) {
        const FeelTrial trial(seed);
        met += tuneFeel(trial.document, trial.key, trial.wish).isMet ? 1 : 0;
    }
    std::cout << "wishes met: " << met << " of " << trials << '\n';
    CHECK(met * 10 >= trials * 9);
}
