#include "furiko/document/conversion.h"
#include "furiko/physics/engine.h"
#include "furiko/physics/wiring.h"
#include "support/catch.h"
#include "support/plain_engine.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr float sixtieth = 1.0f / 60;

/// An engine with its groups and a pose. Parameter 0 is the first group's first input.
struct Bench {
    explicit Bench(std::vector<Group> list, float fps = 60)
        : groups(std::move(list))
        , table(guessParameters(groups))
        , engine(pointersTo(groups), table, fps)
        , pose(table.defaultPose())
    {}

    void play(int frames, float input)
    {
        for (int i = 0; i < frames; ++i) {
            pose = table.defaultPose();
            pose[0] = input;
            engine.play(pose, sixtieth);
        }
    }

    float value(const std::string &id) const { return pose[table.indexOf(id).value()]; }

    std::vector<Group> groups;
    ParameterTable table;
    Engine engine;
    std::vector<float> pose;
};

/// The worst difference between the two engines over a wavy take, as a share of the half range.
float worstDifference(const std::vector<Group> &groups, float fps, Random &random)
{
    const ParameterTable table = guessParameters(groups);
    Engine engine(pointersTo(groups), table, fps);
    PlainEngine plain(pointersTo(groups), table, fps);
    const Vec2 wind{random.oneIn(3) ? 0.2f : 0, 0};
    engine.setWind(wind);
    plain.setWind(wind);
    const bool stabilize = random.oneIn(2);

    float worst = 0;
    for (int frame = 0; frame < 120; ++frame) {
        std::vector<float> ours(table.size());
        for (int i = 0; i < table.size(); ++i)
            ours[i] =
                table[i].maximum * 0.7f * std::sin(static_cast<float>(frame * (1 + i % 4) + 20 * i) / 40);
        std::vector<float> theirs = ours;
        if (frame == 0 && stabilize) {
            engine.stabilize(ours);
            plain.stabilize(theirs);
        }
        const float seconds = random.between(0.006f, 0.03f);
        engine.play(ours, seconds);
        plain.play(theirs, seconds);
        for (int i = 0; i < table.size(); ++i)
            worst = std::max(worst, std::abs(ours[i] - theirs[i]) / table[i].halfRange());
    }
    return worst;
}

} // namespace

TEST_CASE("the engine agrees with the plain rules on random rigs, however they are wired")
{
    constexpr int rigs = 200;
    int close = 0;
    for (unsigned seed = 0; seed < rigs; ++seed) {
        Random random(seed);
        std::vector<Group> groups;
        for (const char *id : {"A", "B", "C", "D"})
            groups.push_back(randomGroup(random, id));
        // Any group may read, or also write, the first output of any: an earlier one, a later one or itself.
        for (Group &group : groups) {
            if (random.oneIn(2))
                group.inputs.push_back({random.pick(groups).outputs[0].parameter, 20, Channel::X});
            if (random.oneIn(4))
                group.outputs.push_back({random.pick(groups).outputs[0].parameter, random.below(3), 1, 50});
        }
        const float worst = worstDifference(groups, random.pick(std::array{0.0f, 30.0f, 60.0f}), random);
        INFO("seed " << seed);
        REQUIRE(worst < 2e-2f); // The dead zone is a step, so the last bit can make a blip.
        close += worst < 2e-4f;
    }
    CHECK(close >= rigs * 99 / 100);
}

TEST_CASE("a group that names a missing parameter is not played")
{
    const std::vector groups{simpleGroup("Hair", "ParamAngleX", {"Hair", "Absent"})};
    const ParameterTable table({{"ParamAngleX", -30, 30}, {"Hair"}});
    Engine engine(pointersTo(groups), table, 60);
    std::vector<float> pose{30, 0.25f};
    engine.stabilize(pose);
    engine.play(pose, 0.1f);
    CHECK(pose[1] == 0.25f);
    CHECK(engine.position(0, 2) == Vec2{0, 20});
}

TEST_CASE("a rod with no direction is reported, and gives no NaN")
{
    Group group = simpleGroup("Hair", "ParamAngleX", {"Hair"});
    group.segments[0] = {.length = 0, .acceleration = 0};
    Bench bench({group, simpleGroup("Sound", "ParamAngleX", {"Other"})});
    bench.play(10, 0);
    CHECK(bench.engine.lostDirection(0));
    CHECK_FALSE(bench.engine.lostDirection(1));
    CHECK(std::isfinite(bench.value("Hair")));
}

TEST_CASE("a rod of no length, or one that points straight up, reads as it does in the plain rules")
{
    Group group = simpleGroup("Hair", "ParamAngleX", {"First", "Second"});
    group.inputs[0].weight = 0;
    group.outputs[0].scale = group.outputs[1].scale = 0.1f;
    group.segments[0].length = GENERATE(0.0f, -10.0f);
    Bench bench({group});
    PlainEngine plain(pointersTo(bench.groups), bench.table, 60);
    std::vector<float> expected = bench.pose;

    bench.engine.stabilize(bench.pose);
    plain.stabilize(expected);
    CHECK(bench.pose == expected);
    CHECK(bench.value("First") < -0.15f);
}

TEST_CASE("extreme values keep every output in its range")
{
    constexpr std::array extremes{0.0f, 1e-30f, -1.0f, 1e20f, 3e38f, -3e38f};
    for (unsigned seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Group group = randomGroup(random, "A");
        group.segments[0] = {random.pick(extremes), random.pick(extremes), random.pick(extremes),
                             random.pick(extremes)};
        group.inputs[0].weight = random.pick(extremes);
        group.outputs[0].scale = random.pick(extremes);
        Bench bench({group});
        bench.play(20, 5);
        for (int i = 0; i < bench.table.size(); ++i)
            REQUIRE(std::abs(bench.pose[i]) <= bench.table[i].maximum);
    }
}

TEST_CASE("an engine made after an edit carries on the swing")
{
    const Group hair = simpleGroup("Hair", "ParamAngleX", {"Hair"});
    Bench before({hair});
    before.play(8, 30);
    REQUIRE(std::abs(before.value("Hair")) > 0.1f);

    SECTION("a group added in front changes nothing")
    {
        Bench after({simpleGroup("New", "ParamAngleX", {"Hair"}), hair});
        after.engine.continueFrom(before.engine, std::array{-1, 0});
        before.play(20, 30);
        after.play(20, 30);
        CHECK(after.value("Hair") == Approx(before.value("Hair")).margin(1e-5));
    }
    SECTION("a longer rod keeps its direction")
    {
        Group longer = hair;
        longer.segments[0].length = 30;
        Bench after({longer});
        after.engine.continueFrom(before.engine, std::array{0});
        const auto rod = [](const Bench &b) { return b.engine.position(0, 1) - b.engine.position(0, 0); };
        CHECK(norm(rod(after) - rod(before) * 3) < 1e-4f);
        CHECK(after.engine.bend(0, 1) == before.engine.bend(0, 1));
    }
}

TEST_CASE("upstream are the earlier groups that reach a group, through any number of others")
{
    const std::vector groups{simpleGroup("Head", "ParamAngleX", {"A"}),
                             simpleGroup("Aside", "ParamAngleY", {"X"}), simpleGroup("Middle", "A", {"B"}),
                             simpleGroup("Tail", "B", {"C"}), simpleGroup("Late", "ParamAngleZ", {"B"})};
    CHECK(withUpstream(pointersTo(groups), 3) == std::vector{&groups[0], &groups[2], &groups[3]});
    CHECK(hostInputs(pointersTo(groups), 3) == Strings{"ParamAngleX"});
}
