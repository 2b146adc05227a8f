#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "furiko/storage/open.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Stage {
    Stage() { load(document); }

    void load(const Document &next, const PreviewFilter &filter = {})
    {
        player.load(sceneOf(next, Status(next), filter));
    }

    void play(float seconds)
    {
        for (int frame = 0; frame < std::lround(seconds * 60); ++frame)
            player.advance(1.0f / 60);
    }

    int index(const std::string &id) const { return player.scene().parameters->indexOf(id).value(); }
    float value(const std::string &id) const { return player.values()[index(id)]; }

    Document document =
        documentOf({simpleGroup("Hair", "ParamAngleX", {"Hair"}), simpleGroup("Tail", "Wag", {"Tail"}),
                    simpleGroup("Eyes", "ParamEyeLOpen", {"Jelly"})});
    const GroupKey hair = document.groups[0]->key;
    const GroupKey tail = document.groups[1]->key;
    Player player;
};

} // namespace

TEST_CASE("the gaze is added to head, body and eyes, in either spelling")
{
    const ParameterTable table({{"PARAM_ANGLE_X", -30, 30},
                                {"ParamAngleY", -30, 30},
                                {"ParamAngleZ", -30, 30},
                                {"PARAM_BODY_ANGLE_X", -10, 10},
                                {"ParamEyeBallX"},
                                {"ParamEyeBallY"}});
    std::vector<float> pose{20, 1, 0, 0, 0, 0};
    Steering(table).look(pose, {0.5f, -0.5f});
    CHECK(pose == std::vector<float>{30, -14, 7.5f, 5, 0.5f, -0.5f});
}

TEST_CASE_METHOD(Stage, "a pull reaches the watched group's other inputs, and following the mouse does not")
{
    player.watch(tail);
    player.lookAt({1, 0});
    play(1);
    CHECK(value("ParamAngleX") == Approx(30).margin(0.3));
    CHECK(value("Wag") == 0);

    player.lookAt({});
    player.pull({-0.5f, 0});
    play(1.5f);
    CHECK(value("Wag") == Approx(-0.5).margin(0.011));
    CHECK(value("ParamEyeLOpen") == 1);
    CHECK_FALSE(player.reach().isEmpty());

    player.resetReach();
    CHECK(player.reach().isEmpty());
}

TEST_CASE_METHOD(Stage, "after a pull all comes to rest, at the edited pose")
{
    player.setPose(index("ParamAngleX"), 6);
    player.pull({1, 0});
    play(0.5f);
    player.pull({});
    play(0.5f);
    CHECK_FALSE(player.isAtRest());
    play(6);
    CHECK(player.isAtRest());
    CHECK(value("ParamAngleX") == 6);
}

TEST_CASE("a rig of a hundred groups comes to rest too")
{
    Stage stage;
    stage.load(openFile(dataFile("traces/large/100-groups/rig.physics3.json")).document);
    stage.player.pull({1, 0});
    stage.play(0.5f);
    stage.player.pull({});
    stage.play(40);
    CHECK(stage.player.isAtRest());
}

TEST_CASE_METHOD(Stage, "idle breathes and blinks, with or without physics")
{
    player.setPhysicsOn(false);
    player.setIdleOn(true);
    play(1);
    CHECK(value("ParamAngleX") == Approx(7.5 * std::sin(2 * pi / 6.5345)).margin(1e-3));
    play(1.1f + 1.0f / 60);
    CHECK(value("ParamEyeLOpen") == 0);
    CHECK(value("Hair") == 0);
    play(10);
    CHECK_FALSE(player.isAtRest());
}

TEST_CASE("a blink closes in 0.1 s, stays shut for 0.05 s and opens in 0.15 s")
{
    CHECK(eyeOpenness(-1) == 1);
    CHECK(eyeOpenness(0.05f) == Approx(0.5));
    CHECK(eyeOpenness(0.12f) == 0);
    CHECK(eyeOpenness(0.225f) == Approx(0.5));
    CHECK(eyeOpenness(0.3f) == 1);
}

TEST_CASE_METHOD(Stage, "an edit does not restart the swing, but stilling does")
{
    player.pull({1, 0});
    play(0.3f);
    const float before = value("Hair");
    REQUIRE(std::abs(before) > 0.1f);

    load(orThrow(editGroup(document, hair, [](Group g) {
        return setSegmentValue(std::move(g), {}, SegmentField::Length, 11);
    })));
    player.advance(1e-4f);
    CHECK(value("Hair") == Approx(before).margin(0.01));

    player.pull({});
    player.still();
    play(0.2f);
    CHECK(value("Hair") == 0);
}

TEST_CASE_METHOD(Stage, "while another group is solo, the shown one swings but writes nothing")
{
    load(document, {.solo = {tail}, .shown = hair});
    player.pull({1, 0});
    play(0.3f);
    CHECK(value("Hair") == 0);
    CHECK(std::abs(player.engine().bend(player.scene().indexOf(hair).value(), 1)) > 0.1f);
    CHECK(player.scene().groups.size() == 2);
}
