#include "furiko/core/random.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/curve_fitting.h"
#include "furiko/model/motion_edits.h"
#include "support/catch.h"
#include "support/motion_edits.h"

using namespace furiko;
using namespace furiko::test;

namespace {

const ParameterTable &editedParameters()
{
    static const ParameterTable table({{"ParamAngleX", -30, 30},
                                       {"ParamAngleY", -30, 30},
                                       {"ParamEyeLOpen", 0, 1, 1},
                                       {"ParamEyeROpen", 0, 1, 1}});
    return table;
}

Motion randomMotion(Random &random)
{
    Motion motion{.duration = 4, .restrictedBeziers = random.oneIn(2)};
    for (const Parameter &parameter : editedParameters()) {
        Knots knots;
        for (int frame = 0; frame < 120 + 15; frame += 4 + random.below(12)) {
            Knot &knot =
                knots.emplace_back(Knot{{motion.frameTimeAt(static_cast<float>(std::min(frame, 120)) / 30),
                                         rounded(random.between(parameter.minimum, parameter.maximum), 3)},
                                        static_cast<Easing>(random.below(4))});
            if (!motion.restrictedBeziers)
                knot.in.reach = knot.out.reach = random.between(0.1f, 0.5f);
            knot.setSlope(random.between(-1, 1) * parameter.halfRange());
            if (frame >= 120)
                break;
        }
        motion.put({.id = parameter.id, .keys = keysOf(knots)});
    }
    motion.numberKeys();
    return motion;
}

float playedValueOf(const Motion &motion, const char *id, float time)
{
    return motion.curve({.id = id})->valueAt(time, motion.restrictedBeziers);
}

} // namespace

TEST_CASE("any edit of keys and its reverse give the same file")
{
    Random random(GENERATE(range(0u, 20u)));
    const std::string bytes = writeMotion3(randomMotion(random));
    CHECK(editsThatLeaveATrace(bytes, editedParameters()).empty());
}

TEST_CASE("edits of keys do to a curve what they say")
{
    Random random(GENERATE(range(0u, 20u)));
    const Motion before = randomMotion(random);
    const auto requireAlike = [&](const auto &edit, const char *id, const auto &expected) {
        Motion motion = before;
        edit(motion);
        for (int i = 0; i < 100; ++i) { // These times miss the keys, at which steps jump.
            const float time = 0.0051f + 0.02f * static_cast<float>(i);
            REQUIRE(playedValueOf(motion, id, time) == Approx(expected(time)).margin(0.01));
        }
    };
    const KeyIds all = allKeysOf(before);
    const auto x = [&](float time) { return playedValueOf(before, "ParamAngleX", time); };
    requireAlike([&](Motion &own) { reverseKeys(own, all); }, "ParamAngleX",
                 [&](float time) { return x(4 - time); });
    requireAlike([&](Motion &own) { trim(own, 1.05f, 3.5f); }, "ParamAngleX",
                 [&](float time) { return x(time + 1.05f); });
    requireAlike(
        [&](Motion &own) {
            moveKeys(own, all, {.value = 2, .timeScale = 0.5f, .valueScale = 0.25f}, editedParameters());
        },
        "ParamAngleX", [&](float time) { return x(2 * time) / 4 + 2; });
    requireAlike([&](Motion &own) { setKey(own, {.id = "ParamAngleX"}, {1.21f, x(1.21f)}, 0); },
                 "ParamAngleX", x);
    const auto mirror = [&](Motion &own) { mirrorKeys(own, all, editedParameters()); };
    requireAlike(mirror, "ParamAngleX", [&](float time) { return -x(time); });
    requireAlike(mirror, "ParamAngleY",
                 [&](float time) { return playedValueOf(before, "ParamAngleY", time); });
    requireAlike(mirror, "ParamEyeLOpen",
                 [&](float time) { return playedValueOf(before, "ParamEyeROpen", time); });
}

TEST_CASE("a key keeps its id as it passes others, and replaces one that it lands on")
{
    Motion motion{.duration = 3,
                  .curves = {{.id = "ParamAngleX", .keys = {{{0, 0}}, {{1, 10}}, {{2, 20}}, {{3, 30}}}}}};
    motion.numberKeys();
    moveKeys(motion, {2}, {.seconds = 1.5f}, editedParameters());
    CHECK(mapped(motion.curves[0].keys, &CurveKey::id) == std::vector{1, 3, 2, 4});
    moveKeys(motion, {2}, {.seconds = -9}, editedParameters());
    CHECK(mapped(motion.curves[0].keys, &CurveKey::id) == std::vector{2, 3, 4});
    CHECK(motion.curves[0].keys[0].point == Vec2{0, 10});
}

TEST_CASE("keys that are set one by one, in any order, make a smooth curve that does not overshoot")
{
    std::array<Vec2, 4> points{{{1, 10}, {2, 12}, {2.5f, 30}, {4, -30}}};
    std::optional<Motion> first;
    do {
        Motion motion{.duration = 4, .restrictedBeziers = true};
        for (const Vec2 point : points)
            setKey(motion, {.id = "ParamAngleX"}, point, 0);
        first = first.value_or(motion);
        for (int i = 1; i < 400; ++i) {
            const float time = static_cast<float>(i) / 100,
                        value = playedValueOf(motion, "ParamAngleX", time);
            REQUIRE(std::abs(value) <= 30.001f);
            REQUIRE(value == Approx(playedValueOf(*first, "ParamAngleX", time)).margin(0.01));
        }
    } while (std::ranges::next_permutation(points, {}, &Vec2::x).found);
    const Knots knots = knotsOf(first->curves[0], true);
    CHECK(knots[1].in.slope() == Approx(knots[1].out.slope()).epsilon(1e-3));
    CHECK(knots[1].in.slope() > 1);
}

TEST_CASE("Close the Loop matches values and slopes at the seam, and is done once")
{
    Random random(GENERATE(range(0u, 30u)));
    Motion motion = randomMotion(random);
    motion.duration = random.pick(std::array{3.05f, 4.0f, 5.0f});
    closeLoop(motion);
    CHECK((motion.loops && motion.playedFadeIn() == 0));
    for (Curve curve : motion.curves) {
        std::erase_if(curve.keys, [&](const CurveKey &key) { return key.point.x > motion.duration; });
        CHECK(curve.keys.back().point == Vec2{motion.duration, curve.keys.front().point.y});
        const Knots knots = knotsOf(curve, motion.restrictedBeziers);
        if (knots.front().easing < Easing::Stepped && curve.keys.back().easing < Easing::Stepped)
            CHECK(knots.front().out.slope() == Approx(knots.back().in.slope()).margin(2e-3));
    }
    Motion again = motion;
    closeLoop(again);
    CHECK(again == motion);
}

TEST_CASE("a curve that is far from its start just before the end gets time to come back")
{
    Motion motion{.duration = 4, .restrictedBeziers = true};
    for (const Vec2 point : {Vec2{0, -10}, {2, -3}, {3.9f, -3}, {4, -3}})
        setKey(motion, {.id = "ParamAngleX"}, point, 0);
    closeLoop(motion);
    CHECK(playedValueOf(motion, "ParamAngleX", 3.5f) == Approx(-3).margin(0.01));
    CHECK(playedValueOf(motion, "ParamAngleX", 3.75f) == Approx(-6.5).margin(0.5));
    CHECK(hasSmoothSeam(motion, motion.curves[0], {}));
}

TEST_CASE("a recording becomes few keys that stay within the tolerance, between its points too")
{
    Random random(GENERATE(range(0u, 12u)));
    const float tolerance = random.pick(std::array{0.15f, 0.6f, 1.5f}), pace = random.between(1, 6);
    const bool isWild = random.oneIn(3);
    Curve recorded;
    for (int frame = 0; frame <= 600; ++frame) {
        const float time = static_cast<float>(frame) / 60,
                    noise = random.between(-1, 1) * (isWild ? 3 : 0.03f);
        recorded.keys.push_back(
            {{time,
              std::clamp(25 * std::sin(pace * time) + 9 * std::sin(2.3f * time) + noise, -30.0f, 30.0f)}});
    }
    Curve reduced = recorded;
    reduceKeys(reduced, tolerance, true);
    float worst = 0;
    for (int i = 0; i < 10'000; ++i)
        worst = std::max(worst, std::abs(reduced.valueAt(static_cast<float>(i) / 1000, true)
                                         - recorded.valueAt(static_cast<float>(i) / 1000)));
    CHECK(worst <= tolerance);
    CHECK(reduced.keys.size() <= (isWild ? recorded.keys.size() : 70));
}
