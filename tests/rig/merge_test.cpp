#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/rig_merge.h"
#include "rig/posed.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// A generator made a fringe that "Sway" shifts by 0.1, and a face. All three rigs begin alike.
struct GeneratedRig {
    Rig merged() const { return orThrow(withChangesOf(current, base, next)); }

    /// Puts the fringe into a new rotation, which "Tilt" turns by a quarter about the fringe's first vertex.
    static void addNeck(Rig &rig)
    {
        rig.deformers.emplace_back(
            Deformer{.id = "Neck", .kind = Rotation{.keyed = {{{1, {0, 1}}}, {{}, {.angle = 90}}}}});
        change(rig.meshes[0], [](Mesh &mesh) { mesh.parent = 0; });
    }

    /// Returns the fringe with that many keys on a parameter, at all of which it is shifted differently.
    Mesh withManyKeys(int parameter, int count) const
    {
        Mesh mesh = fringe;
        mesh.keyed = {.axes = {{parameter, {}}}};
        for (int key = 0; key < count; ++key) {
            const float value = static_cast<float>(key) / static_cast<float>(count);
            mesh.keyed.axes[0].keys.push_back(value);
            mesh.keyed.forms.emplace_back(fringe.keyed.forms[0]).points[0].x += value;
        }
        return mesh;
    }

    const Mesh fringe = quad("Fringe", {{0, 0}, {0.4f, 0.2f}}),
               face = quad("Face", {{0, 0.2f}, {0.4f, 0.6f}});
    const Mesh wider = shiftedBy(fringe, 0, {0.3f, 0});
    Rig base = rigOf({shiftedBy(fringe, 0, {0.1f, 0}), face}, {"Sway", "Tilt"});
    Rig current = base, next = base;
};

} // namespace

TEST_CASE_METHOD(GeneratedRig, "a merge leaves alone what the generator has not changed")
{
    current.meshes[1] = shiftedBy(face, 1, {0, 0.1f});
    CHECK(merged() == current);

    next.meshes[0] = wider;
    const Rig rig = merged();
    CHECK(rig.meshes[1].sharesWith(current.meshes[1]));
    CHECK(posedMesh(rig, "Fringe", {{"Sway", 1}})[0] == Near{0.3f, 0});
}

TEST_CASE_METHOD(GeneratedRig, "what was done by hand stays on top of the generator's new keyforms")
{
    next.meshes[0] = wider;
    SECTION("a vertex that was moved in one keyform")
    {
        change(current.meshes[0], [](Mesh &mesh) { mesh.keyed.forms[1].points[3] += {0, 0.05f}; });
        CHECK(posedMesh(merged(), "Fringe", {{"Sway", 1}})[3] == Near{0.7f, 0.25f});
        CHECK(posedMesh(merged(), "Fringe", {{"Sway", -1}})[3] == Near{0.1f, 0.2f});
    }
    SECTION("keys on another parameter")
    {
        change(current.meshes[0], [](Mesh &mesh) {
            mesh.keyed.axes.push_back({1, {0, 1}});
            for (MeshForm form : std::vector(mesh.keyed.forms)) {
                form.points[0].y -= 0.2f;
                mesh.keyed.forms.push_back(form);
            }
        });
        CHECK(posedMesh(merged(), "Fringe", {{"Sway", 1}, {"Tilt", 1}})[0] == Near{0.3f, -0.2f});
    }
    SECTION("keys that were taken away")
    {
        current.meshes[0] = fringe;
        CHECK(posedMesh(merged(), "Fringe", {{"Sway", 1}})[0] == Near{0, 0});
    }
    SECTION("a vertex that was added")
    {
        current = orThrow(addVertex(current, 0, std::array{0.0f, 0.0f}, {0.1f, 0.05f}));
        next = withTiling(next, 0, current.meshes[0]->uvs, current.meshes[0]->triangles);
        CHECK(posedMesh(merged(), "Fringe", {{"Sway", 1}}).at(4) == Near{0.4f, 0.05f});
    }
}

TEST_CASE_METHOD(GeneratedRig, "a merge matches meshes and parameters by id, and not by position")
{
    next = rigOf({face, shiftedBy(fringe, 1, {0.3f, 0})}, {"Tilt", "Sway"});
    const Rig rig = merged();
    CHECK(rig.parameters == current.parameters);
    CHECK(posedMesh(rig, "Fringe", {{"Sway", 1}})[0] == Near{0.3f, 0});
    CHECK(posedMesh(rig, "Face", {{"Sway", 1}})[0] == Near{0, 0.2f});
}

TEST_CASE_METHOD(GeneratedRig, "parameters come and go with the generator, unless the rigger uses them")
{
    next = rigOf({shiftedBy(fringe, 0, {0, 0.1f}), face}, {"Bounce"});
    current.meshes[1] = shiftedBy(face, 1, {0.2f, 0});
    const Rig rig = merged();
    CHECK_FALSE(rig.parameterTable().contains("Sway"));
    CHECK(posedMesh(rig, "Fringe", {{"Bounce", 1}})[0] == Near{0, 0.1f});
    CHECK(posedMesh(rig, "Face", {{"Tilt", 1}})[0] == Near{0.2f, 0.2f});
}

TEST_CASE_METHOD(GeneratedRig, "a new deformer takes in its mesh, with what was done to that by hand")
{
    addNeck(next);
    change(current.meshes[0], [](Mesh &mesh) {
        for (MeshForm &form : mesh.keyed.forms)
            form.points[1].x += 0.1f;
    });
    CHECK(posedMesh(merged(), "Fringe")[1] == Near{0.5f, 0});
    CHECK(posedMesh(merged(), "Fringe", {{"Tilt", 1}})[1] == Near{0, 0.5f});
}

TEST_CASE_METHOD(GeneratedRig, "a deformer that the generator drops goes, unless the rigger has edited it")
{
    addNeck(base);
    current = base;
    CHECK(merged().deformers.empty());
    CHECK(posedMesh(merged(), "Fringe", {{"Tilt", 1}})[1] == Near{0.4f, 0});

    change(current.deformers[0],
           [](Deformer &neck) { std::get<Rotation>(neck.kind).keyed.forms[1].angle = 45; });
    CHECK(merged().deformers == current.deformers);
}

TEST_CASE_METHOD(GeneratedRig, "a deformer that the rigger has removed does not come back")
{
    addNeck(base);
    addNeck(next);
    change(next.deformers[0],
           [](Deformer &neck) { std::get<Rotation>(neck.kind).keyed.forms[1].angle = 45; });
    CHECK(merged() == current);
}

TEST_CASE_METHOD(GeneratedRig,
                 "masks and blend modes follow the generator, unless the rigger has chosen them")
{
    change(next.meshes[0],
           [](Mesh &mesh) { mesh.compositing = {.color = ColorBlend::Additive, .masks = {1}}; });
    CHECK(merged().meshes[0]->compositing == Compositing{.color = ColorBlend::Additive, .masks = {1}});

    change(current.meshes[0], [](Mesh &mesh) { mesh.compositing.color = ColorBlend::Screen; });
    CHECK(merged().meshes[0]->compositing == Compositing{.color = ColorBlend::Screen, .masks = {1}});
}

TEST_CASE_METHOD(GeneratedRig, "a merge that cannot be made is refused with the reason")
{
    SECTION("too many keyforms")
    {
        base.meshes[0] = fringe;
        current.meshes[0] = withManyKeys(0, 65);
        next.meshes[0] = withManyKeys(1, 64);
        CHECK_THAT(refusalOf(withChangesOf(current, base, next)),
                   Says("“Fringe” would get too many keyforms"));
    }
    SECTION("keys on a parameter with blend shapes")
    {
        change(current.meshes[1], [](Mesh &mesh) {
            mesh.keyed.shapes = {{.axis = {1, {0, 1}}, .forms = {2, mesh.keyed.forms[0]}}};
        });
        addNeck(next);
        CHECK_THAT(refusalOf(withChangesOf(current, base, next)), Says("Tilt has blend shapes"));
    }
    SECTION("a move out of a hidden deformer")
    {
        addNeck(base);
        current = setShown(base, deformerRef("Neck"), false);
        CHECK_THAT(refusalOf(withChangesOf(current, base, next)), Says("is hidden or switched off"));
    }
}
