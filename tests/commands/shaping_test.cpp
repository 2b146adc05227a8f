#include "furiko/core/random.h"
#include "furiko/document/expressions.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/project/fields.h"
#include "furiko/rig/brushes.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Shaping : Script {
    /// The command is given `object` both ways, as far as it takes either.
    Result<ToolOutcome> tryOn(const ObjectRef &object, const std::string &command,
                              nlohmann::json arguments = nlohmann::json::object())
    {
        const nlohmann::json named = toJson(object);
        if (inputSchemaOf(commandNamed(command))["properties"].contains("object"))
            arguments["object"] = named;
        else
            arguments["objects"] = nlohmann::json::array({named});
        return tryTo(command, arguments);
    }

    Json on(const ObjectRef &object, const std::string &command, const std::string &arguments = "{}")
    {
        return orThrow(tryOn(object, command, nlohmann::json::parse(arguments))).result;
    }

    void shift(const ObjectRef &object, Vec2 offset, const std::string &arguments)
    {
        nlohmann::json all = nlohmann::json::parse(arguments);
        all["offsets"] = std::vector(pointsAt(document(), object).size(), std::array{offset.x, offset.y});
        orThrow(tryOn(object, "keyform_move", all));
    }

    const Rig &rig() const { return *document().loadedModel()->rig; }
    const Mesh &mesh(const ObjectRef &object) const { return *rig().meshes[indexOf(rig(), object).value()]; }

    Vec2 centreOf(const ObjectRef &object, const Values &values = {}) const
    {
        Box box;
        box.include(pointsAt(document(), object, values));
        return box.centre();
    }

    const ObjectRef lash = meshOf(demo(), "Eyelash L"), otherLash = meshOf(demo(), "Eyelash R"),
                    leg = meshOf(demo(), "Leg L");
    const Values shut{{"ParamEyeLOpen", 0}};
};

} // namespace

TEST_CASE_METHOD(Shaping,
                 "no edit of vertices and edges turns a triangle over, or moves the vertices that stay")
{
    std::map<std::string, int> done;
    Random random(GENERATE(1U, 2U));
    for (int round = 0; round < 150; ++round) {
        const Mesh before = mesh(leg);
        const std::vector<Vec2> posed = pointsAt(document(), leg, {{"ParamBodyAngleX", 10}});
        const std::string action = random.pick(std::array{"add_vertex", "add_vertex", "move_vertex",
                                                          "delete_vertices", "add_edge", "delete_edge"});
        const int vertex = random.below(static_cast<int>(posed.size()));
        const Vec2 point = pointsAt(document(), leg)[vertex]
                           + Vec2{random.between(-0.02f, 0.02f), random.between(-0.02f, 0.02f)};
        std::vector vertices{vertex};
        if (action == "add_edge")
            vertices.push_back(random.below(static_cast<int>(posed.size())));
        else if (const std::array edge = random.pick(edgesOf(before)); action == "delete_edge")
            vertices.assign(edge.begin(), edge.end());
        INFO("round " << round << ": " << action);
        if (!tryOn(leg, "mesh_edit",
                   {{"action", action}, {"vertices", vertices}, {"point", {point.x, point.y}}}))
            continue;
        ++done[action];
        const Mesh &after = mesh(leg);
        REQUIRE(after != before);
        REQUIRE(std::ranges::all_of(after.triangles, [&](const Triangle &t) {
            return cross(after.uvs[t[1]] - after.uvs[t[0]], after.uvs[t[2]] - after.uvs[t[0]]) > 0;
        }));
        const std::vector<Vec2> now = pointsAt(document(), leg, {{"ParamBodyAngleX", 10}});
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (const auto old = std::ranges::find(before.uvs, after.uvs[i]); old != before.uvs.end())
                REQUIRE(now[i] == posed[old - before.uvs.begin()]);
        }
    }
    CHECK(done.size() == 5);
}

TEST_CASE_METHOD(Shaping, "no new vertex shows the paint of another layer")
{
    int refused = 0;
    for (int direction = 0; direction < 8; ++direction) {
        const Vec2 point = centreOf(lash) + turned({0.2f, 0}, static_cast<float>(direction) * pi / 4);
        refused +=
            tryOn(lash, "mesh_edit", {{"action", "add_vertex"}, {"point", {point.x, point.y}}}) ? 0 : 1;
    }
    CHECK(refused > 0);
    CHECK(differenceOf(pictureOf(document()), pictureOf(demo())) < 1e-5);
}

TEST_CASE_METHOD(Shaping,
                 "a flipped copy finds the middle and its mask by their places, where no name tells a side")
{
    Rig plain = rigOf({quad("A1", {{0.1f, 0}, {0.3f, 0.1f}}), quad("A2", {{-0.3f, 0}, {-0.1f, 0.1f}}),
                       quad("A3", {{0.15f, 0}, {0.2f, 0.05f}}), quad("A4", {{0, 0.3f}, {0.9f, 0.9f}})});
    change(plain.meshes[2], [](Mesh &own) { own.compositing.masks = {0}; });
    session = OpenDocument(Opened{withModel({}, {.rig = plain})});
    const ObjectRef copy{ObjectRef::MeshKind, on({ObjectRef::MeshKind, "A3"}, "rig_duplicate",
                                                 R"({"flip": true})")["objects"][0]["id"]};
    CHECK(copy.id == "A3_Copy");
    CHECK(centreOf(copy).x == Approx(-0.175));
    CHECK(mesh(copy).compositing.masks == std::vector{1});
}

TEST_CASE_METHOD(Shaping, "smoothing leaves the arc of a shut lash nearly as it is")
{
    const Smoother smoother(rig(), lash);
    const std::vector<Vec2> arc = pointsAt(document(), lash, shut);
    std::vector<Vec2> points = arc;
    for (int round = 0; round < 10 * std::ssize(points); ++round) {
        const int point = round % static_cast<int>(points.size());
        points[point] = mix(points[point], smoother.smoothed(points, point), 0.4f);
    }
    const auto heightOf = [](const std::vector<Vec2> &all) {
        Box box;
        box.include(all);
        return box.size().y;
    };
    CHECK(heightOf(points) == Approx(heightOf(arc)).epsilon(0.15));
}

TEST_CASE_METHOD(Shaping, "one mesh is made anew, in art and in an opened model, and keeps its keyforms")
{
    if (GENERATE(false, true)) {
        call("export", R"({"path": )" + pathOf("out/demo.model3.json") + "}");
        open(*this / "out/demo.model3.json");
    }
    const Document before = document();
    on(lash, "mesh_remesh", R"({"density": 2})");
    CHECK(mesh(lash).uvs.size() > 1.5 * static_cast<double>(pointsAt(before, lash).size()));
    CHECK(pointsAt(document(), leg) == pointsAt(before, leg));
    const double blink = differenceOf(pictureOf(before), pictureOf(before, shut));
    CHECK(differenceOf(pictureOf(document(), shut), pictureOf(before, shut)) < blink / 20);
}

TEST_CASE_METHOD(Shaping, "a mesh that was edited by hand stays when all are made finer")
{
    on(lash, "mesh_edit", R"({"action": "delete_vertices", "vertices": [0]})");
    const std::vector<Vec2> edited = pointsAt(document(), lash);
    CHECK(codesOf(orThrow(tryTo("art_density", {{"density", 1.5}})).notes) == Strings{"own-mesh"});
    CHECK(pointsAt(document(), lash) == edited);
    CHECK(pointsAt(document(), leg).size() > pointsAt(demo(), leg).size());
}

TEST_CASE_METHOD(Shaping, "a swing that was tuned or reshaped outlasts a new role, and another is replaced")
{
    call("physics_put", R"({"id": "PhysicsSwing_Ahoge", "mobility": 0.5})");
    shift({ObjectRef::DeformerKind, "Swing_EarringL"}, {0.01f, 0},
          R"({"at": {"ParamSwing_EarringL_X1": 1}})");
    for (const char *layer : {"Ahoge", "Earring L", "Earring R"})
        on(meshOf(demo(), layer), "art_role", R"({"role": "headwear"})");
    CHECK(document().parameters->contains("ParamSwing_Ahoge_X1"));
    CHECK(document().parameters->contains("ParamSwing_EarringL_X1"));
    CHECK_FALSE(document().parameters->contains("ParamSwing_EarringR_X1"));
}

TEST_CASE_METHOD(
    Shaping,
    "an edit of an automatic warp stays with its place in the picture, and outlasts the warp's last mesh")
{
    const ObjectRef features{ObjectRef::DeformerKind, "HeadFeatures"}, nose = meshOf(demo(), "Nose"),
                                                                       brow = meshOf(demo(), "Brow L");
    const Values turned{{"ParamAngleX", 30}};
    nlohmann::json offsets;
    for (const Vec2 point : pointsAt(demo(), features))
        offsets.push_back({0, point.y > centreOf(lash).y ? 0.01 : 0});
    orThrow(tryOn(features, "keyform_move", {{"at", {{"ParamAngleX", 30}}}, {"offsets", offsets}}));
    shift({ObjectRef::DeformerKind, "HeadNose"}, {0, 0.02f}, R"({"at": {"ParamAngleX": 30}})");
    const std::vector watched{nose, brow, meshOf(demo(), "Iris L")};
    const Document before = document();

    on(meshOf(demo(), "Ahoge"), "art_role", R"({"role": "cheek"})");
    for (const char *role : {R"({"role": "other"})", R"({"role": "nose"})"})
        on(nose, "art_role", role);
    for (const ObjectRef &object : watched)
        CHECK(gapBetween(pointsAt(document(), object, turned), pointsAt(before, object, turned)) < 0.005f);
}

TEST_CASE_METHOD(Shaping, "a renamed parameter stays the automatic rig's, with its group")
{
    call("parameter_put", R"({"id": "ParamHairFront", "new_id": "Fringe"})");
    call("parameter_put", R"({"id": "ParamMouthOpenY", "new_id": "Jaw"})");
    const ObjectRef lip = meshOf(demo(), "Lower lip");
    const float usual = centreOf(lip, {{"Jaw", 1}}).y;
    on(leg, "art_role", R"({"role": "arm"})");
    call("art_face", R"({"mouth_opening": 1.6})");
    CHECK(centreOf(lip, {{"Jaw", 1}}).y > usual + 0.005f);
    CHECK(document().groups.front()->group->outputs.at(0).parameter == "Fringe");
    CHECK(document().parameters->size() == demo().parameters->size());
}

TEST_CASE_METHOD(Shaping,
                 "a warp gets other divisions, and a rotation another pivot, and what is in them stays")
{
    const ObjectRef warp{ObjectRef::DeformerKind, "HeadFeatures"}, neck{ObjectRef::DeformerKind, "Neck"};
    const Values turned{{"ParamAngleX", 30}, {"ParamAngleY", -30}}, rolled{{"ParamAngleZ", 30}};
    on(warp, "warp_divide", R"({"columns": 20, "rows": 30})");
    CHECK(pointsAt(document(), warp).size() == 21 * 31);
    CHECK(gapBetween(pointsAt(document(), lash, turned), pointsAt(demo(), lash, turned)) < 1e-4f);

    on(neck, "rotation_pivot", R"({"offset": [0, -0.1]})");
    CHECK(centreOf(neck).y == Approx(pointsAt(demo(), neck)[0].y - 0.1f));
    CHECK(gapBetween(pointsAt(document(), lash), pointsAt(demo(), lash)) < 1e-5f);
    CHECK(gapBetween(pointsAt(document(), lash, rolled), pointsAt(demo(), lash, rolled)) > 0.02f);
}

TEST_CASE_METHOD(Shaping, "a keyform is copied, blended and pasted")
{
    const Vec2 open = centreOf(lash), closed = centreOf(lash, shut);
    const std::string forms =
        R"({"at": {"ParamEyeLOpen": 0}, "forms": )" + on(lash, "keyform_copy")["forms"].dump();
    on(lash, "keyform_paste", forms + R"(, "share": 0.5})");
    CHECK(centreOf(lash, shut).y == Approx((open.y + closed.y) / 2).margin(0.004));
    on(lash, "keyform_paste", forms + "}");
    CHECK(gapBetween(pointsAt(document(), lash, shut), pointsAt(demo(), lash)) < 1e-6f);
    CHECK_THROWS_WITH(on(leg, "keyform_paste", forms + "}"), Says("Leg L"));
}

TEST_CASE_METHOD(Shaping, "the four corners are the sums of the sides")
{
    for (const std::string parameter : {"ParamEyeBallX", "ParamEyeBallY"})
        on(leg, "key_add", R"({"value": 1, "parameter": ")" + parameter + "\"}");
    shift(leg, {0.02f, 0}, R"({"at": {"ParamEyeBallX": 1}})");
    shift(leg, {0, 0.01f}, R"({"at": {"ParamEyeBallY": -1}})");
    on(leg, "keyform_corners", R"({"parameters": ["ParamEyeBallX", "ParamEyeBallY"]})");
    CHECK(norm(centreOf(leg, {{"ParamEyeBallX", 1}, {"ParamEyeBallY", -1}}) - centreOf(leg)
               - Vec2{0.02f, 0.01f})
          < 1e-5f);
}

TEST_CASE_METHOD(
    Shaping,
    "one side's work is mirrored onto the other, and a flipped copy follows the other side's parameters")
{
    const Values otherShut{{"ParamEyeROpen", 0}};
    const Vec2 before = centreOf(otherLash, otherShut);
    shift(lash, {0.01f, 0.02f}, R"({"at": {"ParamEyeLOpen": 0}})");
    const Json copy = on(lash, "rig_duplicate", R"({"flip": true})")["objects"][0];
    const ObjectRef flipped{ObjectRef::MeshKind, copy["id"]};
    CHECK(norm(centreOf(flipped, otherShut) - Vec2{-centreOf(lash, shut).x, centreOf(lash, shut).y})
          < 0.002f);
    CHECK(centreOf(flipped, shut) == centreOf(flipped));

    on(flipped, "rig_delete");
    call("rig_mirror", R"({"from": "left"})");
    CHECK(norm(centreOf(otherLash, otherShut) - before - Vec2{-0.01f, 0.02f}) < 0.003f);
    CHECK(differenceOf(pictureOf(document()), pictureOf(demo())) < 0.0001);
}

TEST_CASE_METHOD(Shaping, "a blend shape and glue are made, exported, and edited in the opened model")
{
    const ObjectRef skirt = meshOf(demo(), "Skirt");
    const std::string pair = R"({"mesh": ")" + leg.id + R"(", "other": ")" + skirt.id + '"';
    call("parameter_put", R"({"id": "Puff", "min": 0, "max": 1, "default": 0})");
    on(lash, "key_add", R"({"parameter": "Puff", "value": 1, "blend_shape": true})");
    shift(lash, {0, -0.01f}, R"({"at": {"Puff": 1}, "blend_shape": "Puff"})");
    CHECK_THROWS_WITH(shift(leg, {0, 1}, R"({"at": {"Puff": 1}, "blend_shape": "Puff"})"),
                      Says("no blend shape"));
    CHECK(call("glue_put", pair + "}")["pairs"] > 0);
    call("export", R"({"path": )" + pathOf("out/demo.model3.json") + "}");
    open(*this / "out/demo.model3.json");

    shift(lash, {0, -0.01f}, R"({"at": {"Puff": 1}, "blend_shape": "Puff"})");
    CHECK(centreOf(lash, {{"Puff", 1}, shut[0]}).y == Approx(centreOf(lash, shut).y - 0.02f).margin(1e-5));
    CHECK(gapBetween(pointsAt(document(), lash), pointsAt(demo(), lash)) < 1e-5f);

    call("glue_put", pair + R"(, "balance": 1})");
    const auto [own, other] = rig().glues.at(0)->pairs.at(0).vertices;
    const Values swaying{{"ParamBodyAngleZ", 10}};
    CHECK(norm(pointsAt(document(), leg, swaying)[own] - pointsAt(demo(), skirt, swaying)[other]) < 1e-5f);
    call("glue_put", pair + R"(, "strength": 0})");
    CHECK(gapBetween(pointsAt(document(), leg), pointsAt(demo(), leg)) < 1e-5f);
    CHECK_THROWS_WITH(on(leg, "mesh_remesh"), Says("unglue"));
    call("glue_delete", pair + "}");
    CHECK(rig().glues.empty());
}

TEST_CASE_METHOD(Shaping, "opacity and colours are set in one keyform, or in all")
{
    const auto lookOf = [&](const Values &values) {
        return lookAt(rig(), lash, poseWith(document(), values));
    };
    on(lash, "keyform_set", R"({"at": {"ParamEyeLOpen": 0}, "opacity": 0.5, "multiply": [1, 0, 0]})");
    CHECK(lookOf(shut) == Look{0.5f, {1, 0, 0}});
    CHECK(lookOf({}) == Look());
    on(lash, "keyform_set", R"({"screen": [0, 0, 1]})");
    CHECK((lookOf(shut).screen == Rgb{0, 0, 1} && lookOf({}).screen == Rgb{0, 0, 1}));
}

TEST_CASE_METHOD(Shaping, "an expression is saved from a pose, exported, and edited in the opened model")
{
    const auto poseNamed = [&] {
        return poseOf(*findExpression(document(), "ウインク"), *document().parameters);
    };
    call("expression_put", R"({"name": "ウインク", "pose": {"ParamEyeLOpen": 0, "ParamMouthForm": 0.5}})");
    for (const char *folder : {"first", "second"}) {
        const std::string path = folder + std::string("/demo.model3.json");
        call("export", R"({"path": )" + pathOf(path) + "}");
        const std::vector<float> saved = poseNamed();
        open(*this / path);
        REQUIRE(findExpression(document(), "ウインク"));
        CHECK(poseNamed() == saved);
        call("expression_put", R"({"name": "ウインク", "pose": {"ParamEyeROpen": 0}})");
    }
    CHECK(poseNamed() == poseWith(document(), {{"ParamEyeROpen", 0}}));
    call("expression_delete", R"({"name": "ウインク"})");
    call("export", R"({"path": )" + pathOf("third/demo.model3.json") + "}");
    CHECK_FALSE(findExpression(openFile(*this / "third/demo.model3.json").document, "ウインク"));
}
