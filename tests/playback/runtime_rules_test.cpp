#include "furiko/model/take.h"
#include "furiko/playback/player.h"
#include "furiko/playback/take_playing.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

Curve line(Curve::Target target, const std::string &id, float from, float to)
{
    return {target, id, {{{0, from}}, {{1, to}}}};
}

Model modelWith(std::vector<Curve> curves, bool loops = false)
{
    return {.rig = rigOf({quad("Face", {{0, 0}, {1, 1}})}, {"Left", "Right", "Mouth"}),
            .motions = {Motion{.duration = 1,
                               .fps = 10,
                               .loops = loops,
                               .fadeIn = 0,
                               .fadeOut = 0,
                               .curves = std::move(curves)}},
            .eyeBlink = {"Left", "Right"},
            .lipSync = {"Mouth"}};
}

std::vector<float> poseAfter(const Model &model, float seconds)
{
    Animator animator(model);
    animator.playMotion(0);
    animator.advanceMotions(seconds);
    std::vector pose(3, -0.75f);
    animator.applyMotions(pose, {});
    return pose;
}

} // namespace

TEST_CASE("a loop lasts one frame longer than its motion, in which each curve runs on to its first value")
{
    const Model model = modelWith({line(Curve::Target::Parameter, "Left", 0, 1)}, true);
    CHECK(poseAfter(model, 1.025f)[0] == Approx(0.75));
    CHECK(poseAfter(model, 1.6f)[0] == Approx(0.5));
}

TEST_CASE("EyeBlink and LipSync act on the motion's own curves, and set the parameters that have none")
{
    using enum Curve::Target;
    const furiko::Model model =
        modelWith({line(Model, "EyeBlink", 1, 0), line(Model, "LipSync", 0, 0.5f),
                   line(Parameter, "Left", 0.8f, 0.8f), line(Parameter, "Mouth", 0.1f, 0.1f)});
    std::vector asTake(3, -0.75f);
    TakeReader(withGroupCurvesSpread(model.motions[0], model), model.rig->parameterTable())
        .apply(0.5f, asTake);
    for (const std::vector<float> &pose : {poseAfter(model, 0.5f), asTake}) {
        CHECK(pose[0] == Approx(0.4));
        CHECK(pose[1] == Approx(0.5));
        CHECK(pose[2] == Approx(0.35));
    }
}

TEST_CASE("Opacity fades the whole model, in a motion and in a take")
{
    const Model model = modelWith({line(Curve::Target::Model, "Opacity", 1, 0)});
    Player player;
    player.load({.parameters = model.rig->parameterTable(), .fps = 60, .model = model});
    if (GENERATE(true, false))
        player.playMotion(0);
    else
        player.setTake(withGroupCurvesSpread(model.motions[0], model));
    player.advance(0.75f);
    CHECK(player.drawList().meshes[0].look.opacity == Approx(0.25));
}
