#include "furiko/rig/structure_edits.h"
#include "furiko/rig/symmetry.h"
#include "rig/posed.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// The two ears are mirror images across x = 0.1. The parameters that the tests key them on are listed here.
struct TwoEars {
    enum { Turn, Nod, LeftFold, RightFold };

    static Rig earRig(std::vector<Mesh> meshes)
    {
        return rigOf(std::move(meshes), {"ParamAngleX", "ParamAngleY", "ParamEarL", "ParamEarR"});
    }

    /// Gives a mesh a blend shape that shifts it when the parameter is at 1.
    static Mesh withShift(Mesh mesh, int parameter, Vec2 shift, std::vector<ShapeLimit> limits = {})
    {
        const auto formOf = [&](Vec2 by) {
            return MeshForm{{0, {0, 0, 0}}, 0, std::vector<Vec2>(mesh.uvs.size(), by)};
        };
        mesh.keyed.shapes.push_back({{parameter, {0, 1}}, 0, {formOf({}), formOf(shift)}, std::move(limits)});
        return mesh;
    }

    Rig mirrored(Mesh model) const
    {
        return orThrow(mirrorOntoTwin(earRig({std::move(model), right}), meshRef("EarL"), axis));
    }

    Rig copied(Rig rig, const ObjectRef &object, std::optional<float> across)
    {
        copies.clear();
        return orThrow(duplicate(std::move(rig), std::array{object}, across, copies));
    }

    const float axis = 0.1f;
    const Mesh left = quad("EarL", {{-0.5f, 0}, {-0.3f, 0.4f}}),
               right = quad("EarR", {{0.5f, 0}, {0.7f, 0.4f}});
    std::vector<ObjectRef> copies;
};

} // namespace

TEST_CASE_METHOD(TwoEars, "twins are objects of one kind whose ids or names differ only in a side")
{
    Mesh first = quad("ArtMesh1", {{0, 0}, {1, 1}}), second = quad("ArtMesh2", {{0, 0}, {1, 1}});
    first.name = "左目";
    second.name = "右目";
    Rig rig = earRig({left, right, first, second, quad("ArmL", {{0, 0}, {1, 1}})});
    rig.deformers.emplace_back(Deformer{.id = "ArmR", .kind = Rotation{.keyed = {.forms = {{}}}}});

    CHECK(twinOf(rig, meshRef("EarL")) == meshRef("EarR"));
    CHECK(twinOf(rig, meshRef("EarR")) == meshRef("EarL"));
    CHECK(twinOf(rig, meshRef("ArtMesh2")) == meshRef("ArtMesh1"));
    CHECK_FALSE(twinOf(rig, meshRef("ArmL")));
    CHECK_FALSE(twinOf(rig, deformerRef("ArmR")));
}

TEST_CASE_METHOD(TwoEars,
                 "the middle is between twins by name, or else by shape, or else of all that is drawn")
{
    const Mesh tail = quad("Tail", {{-0.9f, 0.6f}, {0.2f, 0.7f}});
    CHECK(middleOf(earRig({left, right, tail})) == Approx(0.1));

    Mesh unnamed = right;
    unnamed.id = "Other";
    CHECK(middleOf(earRig({left, unnamed, tail})) == Approx(0.1));
    CHECK(middleOf(earRig({left, tail})) == Approx(-0.35));

    const Mesh oddLeft = quad("PinL", {{0.6f, 0}, {0.7f, 0.1f}}),
               oddRight = quad("PinR", {{0.8f, 0}, {0.9f, 0.1f}});
    const Mesh eyeLeft = quad("EyeL", {{-0.1f, 0}, {0, 0.1f}}),
               eyeRight = quad("EyeR", {{0.2f, 0}, {0.3f, 0.1f}});
    CHECK(middleOf(earRig({oddLeft, oddRight, left, right, eyeLeft, eyeRight})) == Approx(0.1));
}

TEST_CASE_METHOD(TwoEars, "a twin gets the mirror image of a motion, on the twin of its parameter")
{
    Mesh model = shiftedBy(left, LeftFold, {});
    model.keyed.axes[0].keys = {0, 1};
    model.keyed.forms[1].points[0] += {-0.1f, 0.05f}; // The outer top corner.
    const Rig rig = mirrored(model);

    CHECK(*rig.meshes[0] == model);
    CHECK(posedMesh(rig, "EarR", {{"ParamEarR", 1}})[1] == Near{0.8f, 0.05f});
    CHECK(posedMesh(rig, "EarR", {{"ParamEarR", 1}})[0] == Near{0.5f, 0});
    CHECK(posedMesh(rig, "EarR", {{"ParamEarL", 1}})[1] == Near{0.7f, 0});
}

TEST_CASE_METHOD(TwoEars, "a mirrored turn runs the other way, and a mirrored nod does not")
{
    const Vec2 shift{0.1f, 0.2f};
    CHECK(posedMesh(mirrored(shiftedBy(left, Turn, shift)), "EarR", {{"ParamAngleX", -1}})[0]
          == Near{0.4f, 0.2f});
    CHECK(posedMesh(mirrored(shiftedBy(left, Nod, shift)), "EarR", {{"ParamAngleY", 1}})[0]
          == Near{0.4f, 0.2f});
}

TEST_CASE_METHOD(TwoEars, "a blend shape is mirrored as keys are")
{
    const Vec2 shift{0.1f, 0.2f};
    const Near moved{0.4f, 0.2f}, still{0.5f, 0};
    SECTION("on a parameter with a twin")
    {
        const Rig rig = orThrow(
            mirrorOntoTwin(earRig({withShift(left, LeftFold, shift), withShift(right, RightFold, {})}),
                           meshRef("EarL"), axis));
        CHECK(posedMesh(rig, "EarR", {{"ParamEarR", 1}})[0] == moved);
        CHECK(posedMesh(rig, "EarR", {{"ParamEarL", 1}})[0] == still);
    }
    SECTION("on a turn")
    {
        const Rig rig = mirrored(withShift(left, Turn, shift));
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleX", -1}})[0] == moved);
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleX", 1}})[0] == still);
    }
    SECTION("limited by a parameter with a twin")
    {
        const Rig rig = mirrored(withShift(left, Nod, shift, {{LeftFold, {{0, 1}, {1, 0}}}}));
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleY", 1}, {"ParamEarL", 1}})[0] == moved);
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleY", 1}, {"ParamEarR", 1}})[0] == still);
    }
    SECTION("limited by a turn")
    {
        const Rig rig = mirrored(withShift(left, Nod, shift, {{Turn, {{0, 1}, {1, 0}}}}));
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleY", 1}, {"ParamAngleX", 1}})[0] == moved);
        CHECK(posedMesh(rig, "EarR", {{"ParamAngleY", 1}, {"ParamAngleX", -1}})[0] == still);
    }
}

TEST_CASE_METHOD(TwoEars, "a twin keeps its own vertices and its own shape at rest")
{
    const Rig before =
        earRig({shiftedBy(left, Nod, {0.1f, 0}), sheet("EarR", {{0.4f, 0.1f}, {0.8f, 0.7f}}, 3, 3)});
    const Rig rig = orThrow(mirrorOntoTwin(before, meshRef("EarL"), axis));
    CHECK(rig.meshes[1]->triangles == before.meshes[1]->triangles);
    CHECK(posedMesh(rig, "EarR")[8] == Near{0.8f, 0.7f});
    CHECK(posedMesh(rig, "EarR", {{"ParamAngleY", 1}})[4] == Near{0.5f, 0.4f});
}

TEST_CASE_METHOD(TwoEars, "the twin of a rotation turns the other way about its own origin")
{
    Mesh hand = quad("Hand", {{0, 0}, {0.2f, 0.2f}});
    hand.parent = 1;
    Rig rig = earRig({hand});
    const Vec2 shoulder{-0.4f, 0};
    rig.deformers = {
        Deformer{.id = "ArmL",
                 .kind = Rotation{.keyed = {{{Nod, {0, 1}}},
                                            {{.origin = shoulder}, {.origin = shoulder, .angle = 90}}}}},
        Deformer{.id = "ArmR", .kind = Rotation{.keyed = {.forms = {{.origin = {0.6f, 0.1f}}}}}}};
    rig = orThrow(mirrorOntoTwin(rig, deformerRef("ArmL"), axis));
    CHECK(posedMesh(rig, "Hand")[1] == Near{0.8f, 0.1f});
    CHECK(posedMesh(rig, "Hand", {{"ParamAngleY", 1}})[1] == Near{0.6f, -0.1f});
}

TEST_CASE_METHOD(TwoEars, "mirroring is refused without a twin of the same kind")
{
    Rig rig = earRig({left});
    rig.deformers = {Deformer{.id = "ArmL", .kind = Rotation{.keyed = {.forms = {{}}}}},
                     Deformer{.id = "ArmR", .kind = Warp{.keyed = {.forms = {{.points = left.uvs}}}}}};
    CHECK_THAT(refusalOf(mirrorOntoTwin(rig, meshRef("EarL"), axis)), Says("“EarL” has no twin"));
    CHECK_THAT(refusalOf(mirrorOntoTwin(rig, deformerRef("ArmL"), axis)), Says("“ArmL” has no twin"));
}

TEST_CASE_METHOD(TwoEars, "a copy moves as its original does, and is drawn just in front of it")
{
    const Rig rig = copied(earRig({shiftedBy(left, Turn, {0.1f, 0}), right}), meshRef("EarL"), {});
    REQUIRE(copies == std::vector{meshRef("EarL_Copy")});
    CHECK(posedMesh(rig, "EarL_Copy", {{"ParamAngleX", 1}})[0] == Near{-0.4f, 0});
    CHECK(rig.groups[0].items == std::vector<DrawGroup::Item>{{0}, {2}, {1}});

    copied(rig, meshRef("EarL"), {});
    CHECK(copies == std::vector{meshRef("EarL_Copy2")});
}

TEST_CASE_METHOD(TwoEars,
                 "a flipped copy of a warp holds the mirror images of its meshes, which still face front")
{
    Mesh inner = quad("EarL", {{0, 0}, {0.5f, 1}});
    inner.parent = 0;
    WarpForm upright{.points = latticeOver({{-0.5f, 0}, {-0.1f, 0.4f}}, 1, 1)}, bent = upright;
    bent.points[0] += {-0.2f, 0.1f};
    Rig rig = earRig({inner});
    rig.deformers = {Deformer{.id = "BendL", .kind = Warp{.keyed = {{{LeftFold, {0, 1}}}, {upright, bent}}}}};

    rig = copied(rig, deformerRef("BendL"), axis);
    REQUIRE(copies == std::vector{deformerRef("BendR")});
    const std::vector<Vec2> points = posedMesh(rig, "EarR", {{"ParamEarR", 1}});
    CHECK(points[0] == Near{0.9f, 0.1f});
    CHECK(points[1] == Near{0.6f, 0.05f});
    CHECK(points[3] == Near{0.5f, 0.4f});
    CHECK(posedMesh(rig, "EarL", {{"ParamEarR", 1}})[0] == Near{-0.5f, 0});
    for (const Triangle &triangle : rig.meshes[1]->triangles)
        CHECK(doubleAreaOf(triangle, points) > 0);
}

TEST_CASE_METHOD(TwoEars, "only a flipped copy is masked by the twin of its mask")
{
    Mesh ring = quad("RingL", {{-0.45f, 0.3f}, {-0.35f, 0.4f}});
    ring.compositing.masks = {0};
    const Rig rig = earRig({left, right, ring});
    CHECK(copied(rig, meshRef("RingL"), axis).meshes.at(3)->compositing.masks == std::vector{1});
    CHECK(copied(rig, meshRef("RingL"), {}).meshes.at(3)->compositing.masks == std::vector{0});
}

TEST_CASE_METHOD(TwoEars, "a part cannot be duplicated")
{
    Rig rig = earRig({left});
    rig.parts.emplace_back(Part{.id = "Head"});
    CHECK_THAT(refusalOf(duplicate(rig, std::array{ObjectRef{ObjectRef::PartKind, "Head"}}, {}, copies)),
               Says("only meshes and deformers"));
}
