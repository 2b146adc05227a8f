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

/// How far the outputs still go, from some time after a head shake that no solver knows.
float wobbleAfterShake(const Document &document, float period, float strength, float wait)
{
    const ParameterTable &table = *document.parameters;
    const Group &group = *document.find(first)->group;
    Engine engine(std::array{&group}, table, document.fps);
    std::vector<float> rest = table.defaultPose();
    engine.stabilize(rest);
    float wobble = 0;
    for (int frame = 0; frame < 12 * 60; ++frame) {
        const float time = static_cast<float>(frame) / 60;
        std::vector<float> pose = table.defaultPose();
        for (const Input &input : group.inputs) {
            const int index = *table.indexOf(input.parameter);
            if (time < 2.5f * period && input.parameter.ends_with('X'))
                pose[index] += strength * table[index].halfRange() * std::sin(2 * pi * time / period);
        }
        engine.play(pose, 1.0f / 60);
        for (const Output &output : group.outputs) {
            const int index = *table.indexOf(output.parameter);
            if (time > 2.5f * period + wait)
                wobble = std::max(wobble, std::abs(pose[index] - rest[index]) / table[index].halfRange());
        }
    }
    return wobble;
}

Feel wishFor(Measure measure, float value)
{
    Feel wish;
    wish[measure] = value;
    return wish;
}

} // namespace

TEST_CASE("the period is that of a simple pendulum, the peak is the curve's, and the curve settles no later")
{
    const Document document = hairWith({{30, 0.96f, 1, 1.5f}});
    const Feel feel = feelOf(document);
    // Gravity is acceleration × (30 × delay)² units a second squared.
    CHECK(*feel[Measure::Period] == Approx(2 * pi * std::sqrt(30 / (1.5 * 900))).epsilon(0.03));

    const OutputResponse curve = measureResponse(document, Status(document), first).outputs.at(0);
    CHECK(*feel[Measure::Peak] == Approx(curve.peakPercent));
    CHECK(std::all_of(curve.values.begin()
                          + std::min<std::ptrdiff_t>(std::lround((1 + *feel[Measure::Settle]) * 60), 210),
                      curve.values.end(), [](float value) { return std::abs(value) <= 0.05f; }));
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

TEST_CASE("a shorter settle time never leaves more wobble after motion that the solver has not seen")
{
    int asked = 0;
    int met = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        const Document document = documentOf({randomGroup(random, "G")});
        const Feel feel = feelOf(document);
        const float wished = feel[Measure::Settle].value_or(6) * random.between(0.3f, 0.8f);
        const bool movesAtAll = feel != Feel();
        if (!movesAtAll || wished < 0.3f)
            continue;
        const Tuning tuning = tuneFeel(document, first, wishFor(Measure::Settle, wished));
        ++asked;
        met += tuning.isMet ? 1 : 0;
        for (int shake = 0; shake < 4; ++shake) {
            const float period = random.between(0.35f, 1.4f);
            const float strength = random.between(-0.8f, 0.8f);
            const float wobble = wobbleAfterShake(tuning.document, period, strength, wished);
            // What is within the band of settling is no wobble.
            CHECK(wobble <= std::max(wobbleAfterShake(document, period, strength, wished), settledShare));
        }
    }
    std::cout << "shorter settle times met: " << met << " of " << asked << '\n';
    CHECK(met * 10 >= asked * 8);
}
