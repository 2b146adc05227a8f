#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/model/take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "furiko/playback/take_playing.h"
#include "furiko/tuning/test_takes.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

Scene playable(const Document &document)
{
    return sceneOf(document, Status(document));
}

} // namespace

TEST_CASE("a take shows the same frame however it is reached, and at once after an edit")
{
    Document document = dollDocument();
    const Shared<Take> take = testTake(document, TestMotion::Pull);
    const BakedTake baked(playable(document), take);
    Player player;
    player.load(playable(document));
    player.setIdleOn(true);
    player.lookAt({1, 1});
    player.advance(0.3f);
    player.setTake(take);
    const auto isAt = [&](const BakedTake &frames, int frame) {
        return std::ranges::equal(player.values(), frames.pose(frame));
    };

    for (int frame = 1; frame < 2 * baked.clock().frameCount; ++frame) {
        player.advance(frame % 2 == 0 ? 0.015f : 2.0f / 60 - 0.015f);
        REQUIRE(isAt(baked, frame % baked.clock().frameCount));
    }
    for (const int frame : {90, 20, 21}) {
        player.seek(baked.clock().timeOf(frame));
        CHECK(isAt(baked, frame));
    }

    document = orThrow(editGroup(document, GroupKey{1}, [](Group group) {
        group.segments[0].length = 20;
        return group;
    }));
    player.load(playable(document));
    CHECK_FALSE(isAt(baked, 21));
    CHECK(isAt(BakedTake(playable(document), take), 21));
}

TEST_CASE("a recording played back swings as it did live, and holds no output")
{
    const Document document = documentOf({simpleGroup("Hair", "ParamAngleX", {"ParamHairBack"})});
    Player player;
    player.load(playable(document));
    player.startRecording();
    std::vector<float> live{0};
    for (int frame = 1; frame <= 120; ++frame) {
        player.lookAt({frame < 50 ? 0.8f : -0.4f, 0});
        player.advance(1.0f / 60);
        live.push_back(player.values()[1]);
    }
    const Take take = player.recorder()->take("Live");
    REQUIRE(take.curves.size() == 1);
    CHECK(take.curves[0].keys.size() < 60);

    const std::vector<float> replayed = BakedTake(playable(document), take).valuesOf(1);
    REQUIRE(replayed.size() == live.size());
    for (std::size_t frame = 0; frame < live.size(); ++frame)
        REQUIRE(replayed[frame] == Approx(live[frame]).margin(0.005));
}

TEST_CASE("a recorded curve stays within its tolerance of every value")
{
    for (unsigned seed = 0; seed < 20; ++seed) {
        Random random(seed);
        TakeRecorder recorder(ParameterTable({{"P"}}));
        std::vector<Vec2> points{{0, 0}};
        for (float slope = 0; points.size() < 300;) {
            slope = random.oneIn(15) ? random.between(-1, 1) : slope + random.between(-0.003f, 0.003f);
            points.push_back(points.back() + Vec2{1, slope} * random.between(0.005f, 0.03f));
        }
        for (const Vec2 point : points)
            recorder.add(point.x, {&point.y, 1});
        const Curve curve = recorder.curveOf(0);
        CHECK(curve.keys.size() < 100);
        for (const Vec2 point : points)
            REQUIRE(curve.valueAt(point.x) == Approx(point.y).margin(1.01 * TakeRecorder::tolerance));
    }
}
