#include "furiko/rig/influence.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/poser.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

// The recorded poses of whole models are in tests/cli/poses_test.cpp.

namespace {

constexpr Box middle{{-0.5f, -0.5f}, {0.5f, 0.5f}};

} // namespace

TEST_CASE("a value beyond its range is clamped, and NaN stands for the default")
{
    Poser poser(rigOf({shiftedBy(quad("A", middle), 0, {0.25f, 0})}, {"P"}));
    const auto leftEdge = [&](float value) { return poser.pose({&value, 1}).vertices[0].x; };
    CHECK(leftEdge(0.5f) == -0.375f);
    CHECK(leftEdge(1e30f) == -0.25f);
    CHECK(leftEdge(NAN) == -0.5f);
}

TEST_CASE("a mesh outside its keys is not drawn, but keeps a place in the order")
{
    Mesh narrow = shiftedBy(quad("Narrow", middle), 0, {});
    narrow.keyed.axes[0].keys = {0, 0.5f};
    Poser poser(rigOf({quad("Back", middle), narrow}, {"P"}));
    CHECK(poser.drawList().steps.size() == 2);

    const DrawList &list = poser.pose(std::array{0.6f});
    CHECK(list.steps.size() == 1);
    CHECK_FALSE(list.meshes[1].on);
    CHECK(list.meshes[1].renderOrder == 0);
}

TEST_CASE(
    "a parameter shapes the meshes under a deformer that it moves, and none through keys that are alike")
{
    Mesh child = quad("Child", middle);
    child.parent = 0;
    Rig rig =
        rigOf({child, shiftedBy(quad("Idle", middle), 1, {}), shiftedBy(quad("Own", middle), 2, {1, 0})},
              {"Turn", "Nothing", "Shift"});
    rig.deformers.emplace_back(
        Deformer{.kind = Rotation{.keyed = {{{0, {-1, 1}}}, {{.angle = -10}, {.angle = 10}}}}});

    const Influence influence(rig);
    CHECK(influence.parametersOf(0) == std::vector{0});
    CHECK(influence.meshesOf(1).empty());
    CHECK(influence.meshesOf(2) == std::vector{2});
}

TEST_CASE("picking finds what shows at a point, front first")
{
    Mesh masked = quad("Masked", {{-1, -1}, {1, 1}});
    masked.compositing.masks = {0};
    const Poser poser(rigOf({quad("Back", middle), quad("Glass", middle, 1), masked}));
    const Textures textures{plainTexture({9, 9, 9, 255}), plainTexture({9, 9, 9, 10})};
    CHECK(meshesAt(poser.drawList(), textures, {0.1f, 0.2f}) == std::vector{2, 0});
    CHECK(meshesAt(poser.drawList(), textures, {0.8f, 0}).empty());
    CHECK(outlineOf(masked).size() == 4);
}
