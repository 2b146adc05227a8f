#include "furiko/rig/glue_edits.h"
#include "furiko/rig/key_edits.h"
#include "rig/posed.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// At rest, the arm's vertices 1 and 3 lie on the hand's 0 and 2. "Pull" takes the hand 0.2 to the right.
struct ArmAndHand {
    using Pairs = std::vector<std::array<std::uint16_t, 2>>;

    static Pairs pairsOf(const Rig &rig)
    {
        Pairs pairs;
        for (const Glue::Pair &pair : rig.glues.at(0)->pairs)
            pairs.push_back(pair.vertices);
        return pairs;
    }

    static Vec2 pulled(const Rig &rig, const std::string &mesh, int vertex, float grip = 0)
    {
        return posedMesh(rig, mesh, {{"Pull", 1}, {"Grip", grip}}).at(vertex);
    }

    const int arm = 0, hand = 1, foot = 2, grip = 1;
    const std::vector<float> rest{0, 0};
    const Rig loose = rigOf({quad("Arm", {{-0.5f, 0}, {0, 0.4f}}),
                             shiftedBy(quad("Hand", {{0, 0}, {0.5f, 0.4f}}), 0, {0.2f, 0}),
                             quad("Foot", {{-0.9f, 0.7f}, {-0.7f, 0.9f}})},
                            {"Pull", "Grip"});
    const Rig glued = orThrow(addGlue(loose, arm, hand, rest, {}));
};

} // namespace

TEST_CASE_METHOD(ArmAndHand, "glue pairs the vertices that lie together, and they meet halfway")
{
    CHECK(pairsOf(glued) == Pairs{{1, 0}, {3, 2}});
    CHECK(pulled(glued, "Arm", 1) == Near{0.1f, 0});
    CHECK(pulled(glued, "Hand", 0) == Near{0.1f, 0});
    CHECK(pulled(glued, "Arm", 0) == Near{-0.5f, 0});
    CHECK(pulled(glued, "Hand", 1) == Near{0.7f, 0});
}

TEST_CASE_METHOD(ArmAndHand, "a glue is found from either of its meshes")
{
    CHECK(glueBetween(glued, arm, hand) == 0);
    CHECK(glueBetween(glued, hand, arm) == 0);
    CHECK_FALSE(glueBetween(glued, arm, foot));
    CHECK(isGlued(glued, hand));
    CHECK_FALSE(isGlued(glued, foot));
}

TEST_CASE_METHOD(ArmAndHand, "chosen vertices are glued to the nearest, however far those are")
{
    const Rig rig = orThrow(addGlue(glued, foot, arm, rest, std::array{1}));
    REQUIRE(rig.glues.size() == 2);
    CHECK(rig.glues[1]->id != rig.glues[0]->id);
    CHECK(posedMesh(rig, "Foot")[1] == Near{-0.6f, 0.55f});
    CHECK(posedMesh(rig, "Arm")[2] == Near{-0.6f, 0.55f});
}

TEST_CASE_METHOD(ArmAndHand, "more pairs join the glue that is there, from either of its meshes")
{
    const Rig half = orThrow(addGlue(loose, arm, hand, rest, std::array{1}));
    CHECK(pairsOf(half) == Pairs{{1, 0}});
    CHECK(orThrow(addGlue(half, hand, arm, rest, std::array{2})) == glued);
}

TEST_CASE_METHOD(ArmAndHand, "glue is refused if there is nothing new to pair")
{
    const auto nothing = Says("no more vertices that lie together");
    CHECK_THAT(refusalOf(addGlue(loose, arm, foot, rest, {})), nothing);
    CHECK_THAT(refusalOf(addGlue(loose, arm, hand, std::array{1.0f, 0.0f}, {})), nothing);
    CHECK_THAT(refusalOf(addGlue(loose, arm, arm, rest, {})), nothing);
    CHECK_THAT(refusalOf(addGlue(loose, arm, hand, rest, std::array{4})), nothing);
    CHECK_THAT(refusalOf(addGlue(glued, arm, hand, rest, {})), nothing);
    CHECK_THAT(refusalOf(addGlue(setShown(loose, meshRef("Hand"), false), arm, hand, rest, {})), nothing);
}

TEST_CASE_METHOD(ArmAndHand, "pairs are removed by the vertices of one mesh, and the glue goes with its last")
{
    const Rig half = removeGlue(glued, 0, hand, std::array{2});
    CHECK(pairsOf(half) == Pairs{{1, 0}});
    CHECK(removeGlue(glued, 0, arm, std::array{2}) == glued);
    CHECK(removeGlue(half, 0, arm, std::array{1}) == loose);
    CHECK(removeGlue(glued, 0, arm, {}) == loose);
}

TEST_CASE_METHOD(ArmAndHand, "the balance of a glue says how much of the way each mesh goes")
{
    const Rig all = setGlueBalance(glued, 0, hand, {}, 0.25f);
    CHECK(pulled(all, "Hand", 0) == Near{0.15f, 0});
    CHECK(pulled(all, "Arm", 3) == Near{0.15f, 0.4f});

    const Rig one = setGlueBalance(glued, 0, arm, std::array{3}, 0);
    CHECK(pulled(one, "Hand", 0) == Near{0.1f, 0});
    CHECK(pulled(one, "Hand", 2) == Near{0, 0.4f});
    CHECK(glueBalanceOf(*one.glues[0], arm) == 0.25f);
    CHECK(glueBalanceOf(*one.glues[0], hand) == 0.75f);
}

TEST_CASE_METHOD(ArmAndHand, "the strength of a glue is set in one keyform or in all")
{
    const Rig keyed = orThrow(addGlueKeys(glued, 0, grip));
    CHECK(keyed.glues[0]->keyed.axes == std::vector<Axis>{{grip, {-1, 0, 1}}});
    CHECK(orThrow(addGlueKeys(keyed, 0, grip)) == keyed);

    const Rig letsGo = setGlueStrength(keyed, 0, std::array{0.0f, 1.0f}, 0);
    CHECK(pulled(letsGo, "Arm", 1, -1) == Near{0.1f, 0});
    CHECK(pulled(letsGo, "Arm", 1, 0.5f) == Near{0.05f, 0});
    CHECK(pulled(letsGo, "Arm", 1, 1) == Near{0, 0});

    const Rig weak = setGlueStrength(letsGo, 0, {}, 0.5f);
    CHECK(pulled(weak, "Hand", 0, -1) == Near{0.15f, 0});
    CHECK(pulled(weak, "Hand", 0, 1) == Near{0.15f, 0});
}

TEST_CASE_METHOD(ArmAndHand, "a glue gets no keys on a parameter with blend shapes, nor too many keyforms")
{
    Rig rig = glued;
    SECTION("blend shapes")
    {
        change(rig.meshes[foot], [&](Mesh &mesh) {
            mesh.keyed.shapes = {{.axis = {grip, {0, 1}}, .forms = {2, mesh.keyed.forms[0]}}};
        });
        CHECK_THAT(refusalOf(addGlueKeys(rig, 0, grip)), Says("Grip has blend shapes"));
    }
    SECTION("too many keyforms")
    {
        change(rig.glues[0], [](Glue &glue) {
            glue.keyed = {{{0, {}}}, std::vector<GlueForm>(keyformLimit / 2)};
            for (std::size_t key = 0; key < glue.keyed.forms.size(); ++key)
                glue.keyed.axes[0].keys.push_back(static_cast<float>(key) / keyformLimit);
        });
        CHECK_THAT(refusalOf(addGlueKeys(rig, 0, grip)), Says("too many keyforms"));
        CHECK(refusalOf(addGlueKeys(rig, 0, 0)).empty()); // It has keys on that one, so none are added.
    }
}
