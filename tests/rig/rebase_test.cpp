#include "furiko/rig/glue_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/rig_rebase.h"
#include "furiko/rig/structure_edits.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Two meshes that lie side by side in one texture, each shifted by a parameter of its own.
struct ThreeRigs {
    static Mesh packedAt(Mesh mesh, Vec2 corner)
    {
        std::ranges::transform(mesh.uvs, mesh.uvs.begin(), [&](Vec2 uv) { return corner + uv * 0.25f; });
        return mesh;
    }

    Rig merged(std::optional<Keep> keep = {})
    {
        Arbiter arbiter({keep});
        Rig rig = rebasedRig(base, mine, theirs, arbiter);
        conflicts.clear();
        for (const Conflict &conflict : arbiter.unanswered())
            conflicts.push_back(conflict.id);
        return rig;
    }

    static std::vector<float> poseOf(const Rig &rig, const std::map<std::string, float> &values)
    {
        std::vector<float> pose = rig.parameterTable().defaultPose();
        for (const auto &[id, value] : values)
            pose[rig.parameterTable().indexOf(id).value()] = value;
        return pose;
    }

    static void requireAt(const Rig &rig, const ObjectRef &mesh, int vertex,
                          const std::map<std::string, float> &values, Vec2 expected)
    {
        Poser poser(rig);
        poser.pose(poseOf(rig, values));
        const Vec2 point = posedPoints(poser, mesh).at(vertex);
        CAPTURE(vertex, point.x, point.y, expected.x, expected.y);
        REQUIRE(norm(point - expected) < 1e-4f);
    }

    /// Moves one vertex of the hair in the keyform at that pose.
    Rig sculpted(const Rig &rig, int vertex, const std::map<std::string, float> &values, Vec2 offset) const
    {
        PointMove move{hair, std::vector<Vec2>(rig.meshes[*indexOf(rig, hair)]->uvs.size())};
        move.offsets[vertex] = offset;
        return orThrow(movePoints(rig, std::array{move}, poseOf(rig, values)));
    }

    const ObjectRef face{ObjectRef::MeshKind, "Face"}, hair{ObjectRef::MeshKind, "Hair"};
    Rig base = rigOf({packedAt(shiftedBy(quad("Face", {{-0.5f, -0.5f}, {0.5f, 0.5f}}), 0, {0.1f, 0}), {0, 0}),
                      packedAt(shiftedBy(quad("Hair", {{0, 0}, {0.4f, 0.8f}}), 1, {0.1f, 0}), {0.25f, 0})},
                     {"Turn", "Sway"});
    Rig mine = base, theirs = base;
    Strings conflicts;
};

} // namespace

TEST_CASE_METHOD(ThreeRigs,
                 "sculpting is laid on a new export that has other meshes and parameters before it")
{
    mine = sculpted(mine, 0, {{"Sway", 1}}, {0, 0.05f});
    theirs = rigOf({quad("Hat", {{0, 0}, {1, 1}}),
                    packedAt(shiftedBy(quad("Hair", {{0, 0}, {0.4f, 0.8f}}), 2, {0.1f, 0}), {0.25f, 0})},
                   {"New", "Turn", "Sway"});
    theirs = sculpted(theirs, 3, {{"Sway", 1}}, {0.2f, 0});

    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.parameters == theirs.parameters);
    CHECK(rig.groups == theirs.groups);
    CHECK(rig.meshes.at(0) == theirs.meshes[0]);
    requireAt(rig, hair, 0, {{"Sway", 1}}, {0.1f, 0.05f});
    requireAt(rig, hair, 3, {{"Sway", 1}}, {0.7f, 0.8f});
}

TEST_CASE_METHOD(ThreeRigs, "a vertex that both sides moved is a conflict, unless they agree")
{
    mine = sculpted(mine, 0, {{"Sway", 1}}, {0, 0.05f});
    theirs = sculpted(mine, 1, {{"Sway", -1}}, {0, 0.3f});
    requireAt(merged(), hair, 0, {{"Sway", 1}}, {0.1f, 0.05f});
    CHECK(conflicts.empty());

    theirs = sculpted(base, 0, {{"Sway", 1}}, {0, 0.2f});
    merged();
    CHECK(conflicts == Strings{"mesh:Hair"});
    requireAt(merged(Keep::Mine), hair, 0, {{"Sway", 1}}, {0.1f, 0.05f});
    requireAt(merged(Keep::Theirs), hair, 0, {{"Sway", 1}}, {0.1f, 0.2f});
}

TEST_CASE_METHOD(ThreeRigs,
                 "a warp and keys that were added here hold a mesh that the new export has reshaped")
{
    mine = orThrow(addParameter(orThrow(wrapInWarp(mine, std::array{hair}, "Swing")), {"Bounce"}));
    mine = sculpted(orThrow(addKey(mine, hair, 2, 1)), 3, {{"Sway", 1}, {"Bounce", 1}}, {0, -0.1f});
    theirs = sculpted(theirs, 3, {{"Sway", 1}}, {-0.05f, 0});

    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.deformers.at(rig.meshes[1]->parent)->id == "Swing");
    requireAt(rig, hair, 3, {{"Sway", 1}}, {0.45f, 0.8f});
    requireAt(rig, hair, 3, {{"Sway", 1}, {"Bounce", 1}}, {0.45f, 0.7f});
}

TEST_CASE_METHOD(ThreeRigs, "new vertices, copies and glue go with their art when the atlas is packed anew")
{
    mine = orThrow(addVertex(mine, 1, poseOf(mine, {}), {0.1f, 0.2f}));
    mine = orThrow(addGlue(mine, 1, 0, poseOf(mine, {}), std::array{4}));
    Mesh copy = *base.meshes[1];
    copy.id = "Copy";
    mine.meshes.emplace_back(copy);
    mine.groups[0].items.push_back({2});
    const auto turned = [](Vec2 uv) { return Vec2{0.9f - uv.y, 0.3f + uv.x}; };
    change(theirs.meshes[1], [&](Mesh &mesh) { std::ranges::transform(mesh.uvs, mesh.uvs.begin(), turned); });
    theirs.meshes.emplace_back(quad("Hat", {{0, 0}, {1, 1}}));
    theirs.groups[0].items.insert(theirs.groups[0].items.begin(), {2});
    CHECK(repackedTextures(base, theirs) == std::set{0});

    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(norm(rig.meshes.at(1)->uvs.at(4) - turned(mine.meshes[1]->uvs[4])) < 1e-5f);
    CHECK(rig.meshes.at(3)->uvs == theirs.meshes[1]->uvs);
    CHECK(rig.glues == mine.glues);
    CHECK(rig.groups[0].items.size() == 4);
}

TEST_CASE_METHOD(ThreeRigs,
                 "sculpting is carried over to a mesh that the new export has given other vertices")
{
    mine = sculpted(mine, 0, {{"Sway", 1}}, {0, 0.08f});
    theirs.meshes[1] =
        packedAt(shiftedBy(sheet("Hair", {{0, 0}, {0.4f, 0.8f}}, 3, 3), 1, {0.1f, 0}), {0.5f, 0.5f});
    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.meshes[1]->uvs == theirs.meshes[1]->uvs);
    requireAt(rig, hair, 0, {{"Sway", 1}}, {0.1f, 0.08f});
    requireAt(rig, hair, 1, {{"Sway", 1}}, {0.3f, 0.04f});
}

TEST_CASE_METHOD(ThreeRigs, "what one side deleted stays deleted, unless the other has worked on it")
{
    mine = orThrow(removeMesh(mine, "Hair"));
    theirs = orThrow(setMask(theirs, "Face", "Hair", true));
    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.meshes == mine.meshes);

    theirs = sculpted(base, 0, {{"Sway", 1}}, {0, 0.2f});
    merged();
    CHECK(conflicts == Strings{"mesh:Hair"});
    CHECK(merged(Keep::Theirs) == theirs);
}

TEST_CASE_METHOD(ThreeRigs, "a parameter that has gone is a conflict if it was given keys here")
{
    mine = orThrow(addKey(mine, face, 1, 1));
    theirs = removeParameter(theirs, 1);
    CHECK(merged().parameters.size() == 2);
    CHECK(conflicts == Strings{"parameter:Sway"});
    CHECK(merged(Keep::Theirs).parameters == theirs.parameters);
}

TEST_CASE_METHOD(ThreeRigs,
                 "what the new export puts into a deformer that was deleted here stays where it is drawn")
{
    base = orThrow(wrapInWarp(base, std::array{face}, "Head"));
    mine = orThrow(removeDeformer(base, "Head"));
    theirs = orThrow(reparent(base, hair, "Head"));
    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.deformers.empty());
    requireAt(rig, hair, 3, {{"Sway", 1}}, {0.5f, 0.8f});
}

TEST_CASE_METHOD(ThreeRigs, "unrelated deformers that both sides added under one id are both kept")
{
    mine = orThrow(wrapInRotation(mine, std::array{hair}, "Rotation"));
    theirs = orThrow(wrapInRotation(theirs, std::array{face}, "Rotation"));
    const Rig rig = merged();
    CHECK(conflicts.empty());
    CHECK(rig.deformers.size() == 2);
    requireAt(rig, hair, 3, {}, {0.4f, 0.8f});
    requireAt(rig, face, 0, {}, {-0.5f, -0.5f});
}

TEST_CASE_METHOD(ThreeRigs, "deformers that the two sides have put inside each other are a conflict")
{
    base = orThrow(wrapInWarp(orThrow(wrapInWarp(base, std::array{face}, "A")), std::array{hair}, "B"));
    mine = orThrow(reparent(base, {ObjectRef::DeformerKind, "A"}, "B"));
    theirs = orThrow(reparent(base, {ObjectRef::DeformerKind, "B"}, "A"));
    CHECK(merged() == mine);
    CHECK(conflicts == Strings{"rig"});
    CHECK(merged(Keep::Theirs) == theirs);
}

TEST_CASE_METHOD(ThreeRigs, "a range that was changed here moves the keys of the new export")
{
    mine = orThrow(changeParameter(mine, 1, {"Sway", -30, 30}));
    theirs = sculpted(theirs, 0, {{"Sway", 1}}, {0, 0.2f});
    requireAt(merged(), hair, 0, {{"Sway", 30}}, {0.1f, 0.2f});
    CHECK(conflicts.empty());
}
