#include "furiko/document/conversion.h"
#include "furiko/model/take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "support/allocation_counter.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

enum DollParameter { AngleX, HairFront, Tip, EyeOpen };

struct Doll {
    Doll() { load(); }

    void load()
    {
        document.model->loaded = model;
        player.load(sceneOf(document, Status(document)));
    }

    void play(Motion motion)
    {
        model.motions = {std::move(motion)};
        load();
        player.playMotion(0);
    }

    /// A parameter after that many seconds more.
    float after(float seconds, DollParameter parameter)
    {
        for (int frame = 0; frame < std::lround(seconds * 100); ++frame)
            player.advance(0.01f);
        return player.values()[parameter];
    }

    Document document = dollDocument();
    Model model = *document.loadedModel();
    Player player;
};

Curve holding(const std::string &id, float value, Curve::Target target = Curve::Target::Parameter)
{
    return {target, id, {{{0, value}}}};
}

} // namespace

TEST_CASE_METHOD(Doll, "a motion loops, swings the hair, and moves the model's meshes")
{
    player.playMotion(0);
    CHECK(after(0.5f, AngleX) == Approx(0.5).margin(1e-4));
    CHECK(after(2, AngleX)
          == Approx(0.5 - 1.0 / 30).margin(1e-4)); // A loop is one frame longer than its motion.
    CHECK(player.values()[HairFront] != 0);
    CHECK(player.drawList().verticesOf(1)[0].x == Approx(-0.3 + 0.2 * player.values()[HairFront]));
    CHECK_FALSE(player.isAtRest());
}

TEST_CASE_METHOD(Doll, "a motion fades in and out, a curve may have its own fade, and all comes to rest")
{
    Curve sudden = holding("ParamEyeLOpen", 0);
    sudden.fadeIn = 0.0f;
    play({.duration = 3, .curves = {holding("ParamAngleX", 1), sudden, holding("Unknown", 1)}});
    CHECK(after(0.25f, AngleX) == Approx(0.1464).margin(1e-3));
    CHECK(player.values()[EyeOpen] == 0);
    CHECK(after(1.25f, AngleX) == 1);
    CHECK(after(1, AngleX) == Approx(0.5).margin(1e-3));
    CHECK(after(0.6f, AngleX) == 0);
    CHECK_FALSE(player.animator().motion());
    after(20, AngleX);
    CHECK(player.isAtRest());
}

TEST_CASE_METHOD(Doll, "a motion's blink curve closes the model's eyes in place of the idle blink")
{
    model.eyeBlink = {"ParamEyeLOpen"};
    player.setIdleOn(true);
    play({.duration = 1,
          .loops = true,
          .fadeIn = 0,
          .curves = {holding("EyeBlink", 0.75f, Curve::Target::Model)}});
    for (int i = 0; i < 200; ++i)
        REQUIRE(after(0.05f, EyeOpen) == 0.75f);
}

TEST_CASE_METHOD(Doll, "an expression fades in, lasts, and fades out")
{
    player.showExpression(0);
    CHECK(after(0.1f, EyeOpen) == Approx(0.75).margin(1e-3));
    CHECK(after(2, EyeOpen) == 0.5f);
    CHECK(player.isAtRest());
    player.showExpression({});
    CHECK(after(0.3f, EyeOpen) == 1);
}

TEST_CASE("a model's own poser shows only the first part of a set")
{
    Model model = *demo().loadedModel();
    change(model.rig, [](Rig &rig) {
        rig.parts = {Part{"Shown"}, Part{"Hidden"}};
        change(rig.meshes.front(), [](Mesh &mesh) { mesh.part = 0; });
        change(rig.meshes.back(), [](Mesh &mesh) { mesh.part = 1; });
    });
    model.partSets = {0.5f, {{{"Shown"}, {"Hidden"}}}};
    Poser poser = poserOf(model);
    const DrawList &list = poser.pose(model.rig->parameterTable().defaultPose());
    CHECK(list.meshes.front().look.opacity == 1);
    CHECK(list.meshes.back().look.opacity == 0);
}

TEST_CASE("of a set of parts one shows, and another fades in over it without a gap")
{
    Rig rig;
    for (const char *id : {"ArmA", "ArmB", "Sleeve", "Other"})
        rig.parts.emplace_back(Part{id});
    PartSwitcher parts(rig, {0.5f, {{{"Absent"}, {"ArmA"}, {"ArmB", {"Sleeve"}}}}});
    const auto opacities = [&] { return std::vector(parts.opacities().begin(), parts.opacities().end()); };
    CHECK(opacities() == std::vector<float>{1, 0, 0, 1});

    const std::vector<float> wishes{0, 1, 0, 0.5f};
    parts.setRule(PartOpacityRule::Direct);
    parts.advance(wishes, 0.25f);
    CHECK(opacities() == std::vector{0.7f, 0.5f, 0.5f, 0.5f});
    parts.advance(wishes, 0.25f);
    CHECK(opacities() == std::vector<float>{0, 1, 1, 0.5f});
    CHECK_FALSE(parts.isFading());
}

TEST_CASE_METHOD(Doll, "a motion fades a part outside a pose only for the targets that do so")
{
    using enum DeliveryTarget;
    const auto [target, opacity] = GENERATE(table<std::optional<DeliveryTarget>, float>(
        {{std::nullopt, 1}, {Native, 1}, {Web, 1}, {Unity, 0.25f}, {Vts, 0.25f}}));
    change(model.rig, [](Rig &rig) { rig.parts.emplace_back(Part{"Fan"}); });
    document = withTarget(document, target);
    const Motion motion{.duration = 1, .curves = {holding("Fan", 0.25f, Curve::Target::PartOpacity)}};
    play(motion);
    if (GENERATE(false, true))
        player.setTake(motion);
    player.advance(0.5f);
    CHECK(player.partOpacities()[0] == opacity);
}

TEST_CASE_METHOD(Doll, "a pause holds all, and a pull wakes the physics but not the motion")
{
    player.playMotion(0);
    const float hair = after(0.3f, HairFront);
    const float angle = player.values()[AngleX];
    player.setPaused(true);
    player.lookAt({1, 0});
    CHECK(after(1, HairFront) == hair);
    CHECK(player.isAtRest());

    player.lookAt({});
    player.stepFrame(0.1f);
    CHECK(after(1, AngleX) == Approx(angle + 0.1));

    const float stepped = player.values()[HairFront];
    player.pull({-1, 0});
    CHECK(after(0.2f, HairFront) != stepped);
    player.pull({});
    CHECK(after(5, AngleX) == Approx(angle + 0.1));
}

TEST_CASE_METHOD(Doll, "a frame with a model, a motion and an expression allocates nothing")
{
    player.setIdleOn(true);
    player.playMotion(0);
    player.showExpression(0);
    const std::size_t before = allocationCount();
    after(3, Tip);
    const std::size_t made = allocationCount() - before;
    CHECK(made == 0);
}

TEST_CASE("a tremble that the dead zone keeps up for ever counts as rest")
{
    for (int frames = 1; frames < 40; ++frames) {
        Doll doll;
        doll.player.setPose(AngleX, 1);
        doll.after(0.01f * static_cast<float>(frames), Tip);
        doll.player.resetPose();
        doll.after(8, Tip);
        REQUIRE(doll.player.isAtRest());
    }
}
