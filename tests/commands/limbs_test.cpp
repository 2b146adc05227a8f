#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "support/catch.h"
#include "support/script.h"

#include <random>

using namespace furiko;
using namespace furiko::test;

namespace {

Art armedFigure()
{
    Art art = figure();
    art.layers.push_back(blob("arm L", {{262, 255}, {292, 470}}, {250, 10, 10, 255}));
    art.layers.push_back(blob("upper arm R", {{108, 255}, {138, 365}}, {10, 250, 10, 255}));
    art.layers.push_back(blob("forearm R", {{108, 350}, {138, 470}}, {10, 10, 250, 255}));
    art.layers.push_back(blob("wand", {{270, 380}, {284, 560}}, {250, 250, 10, 255}));
    return art;
}

/// Works on a figure with an arm of one layer, an arm of two, and a wand.
struct Puppeteer : Script {
    Puppeteer() { session = OpenDocument(Opened{rigged(armedFigure())}); }

    std::string named(const std::string &layer) const
    {
        return R"({"kind": "mesh", "id": ")" + meshOf(document(), layer).id + "\"}";
    }
    std::vector<Vec2> points(const std::string &layer, const Values &values = {}) const
    {
        return pointsAt(document(), meshOf(document(), layer), values);
    }
    Skeleton arm(const std::string &layer = "arm L") const
    {
        return *skeletonOf(document(), meshOf(document(), layer).id);
    }
    std::string bone(int number, const std::string &layer = "arm L") const
    {
        return boneParameters(arm(layer)).at(number).id;
    }
    std::vector<Vec2> joints(const Values &values = {}) const
    {
        Poser poser(modelOf(document()).rig);
        poser.pose(poseWith(document(), values));
        return posedJointsOf(arm(), poser);
    }
    void saveAndReopen()
    {
        call("save", R"({"path": )" + pathOf("a.furiko") + "}");
        const Generators before = *document().generators;
        open(*this / "a.furiko");
        CHECK(document().generators->skeletons == before.skeletons);
    }

    static constexpr float pixel = 1.0f / 400;
};

std::string pointText(Vec2 point)
{
    return Json{point.x, point.y}.dump();
}

} // namespace

TEST_CASE_METHOD(Puppeteer, "an arm hangs from its shoulder, and bends at any angle without shrinking")
{
    REQUIRE(arm().joints.size() == 3);
    CHECK(arm().joints.front().y < arm().joints.back().y);
    CHECK((arm().bent.size() == 1 && arm("forearm R").bent.empty()));
    const std::vector<Vec2> rest = points("arm L");
    const auto tip = static_cast<std::size_t>(std::ranges::max_element(rest, {}, &Vec2::y) - rest.begin());
    for (const float degrees : {-127.0f, -45.0f, 7.5f, 52.0f, 98.0f}) {
        const Values values{{bone(0), degrees}, {bone(1), degrees}};
        CHECK(norm(points("arm L", values)[tip] - joints(values)[1])
              == Approx(norm(rest[tip] - joints()[1])).epsilon(0.01));
    }
    CHECK(gapBetween(points("upper arm R", {{bone(1, "forearm R"), 90}}), points("upper arm R")) == 0);
    saveAndReopen();
}

TEST_CASE_METHOD(Puppeteer, "a hand reaches any point that its arm can")
{
    std::mt19937 random(GENERATE(11u));
    std::uniform_real_distribution<float> angle(-125, 125);
    for (int round = 0; round < 30; ++round) {
        const Values lean{{"ParamBodyAngleZ", angle(random) / 15}};
        const Vec2 target = joints({lean.front(), {bone(0), angle(random)}, {bone(1), angle(random)}}).back();
        const Json reached = call("skeleton_reach", Json{{"id", arm().id},
                                                         {"point", {target.x, target.y}},
                                                         {"at", {{lean.front().first, lean.front().second}}}}
                                                        .dump());
        const Values values{
            lean.front(), {bone(0), reached["values"][bone(0)]}, {bone(1), reached["values"][bone(1)]}};
        CHECK(norm(joints(values).back() - target) < pixel);
    }
}

TEST_CASE_METHOD(Puppeteer, "joints and props come and go, and the figure at rest stays as it is")
{
    const Image rest = pictureOf(document());
    const std::size_t deformers = modelOf(document()).rig->deformers.size();
    const std::string put = R"({"id": ")" + arm().id + "\", ";
    const std::vector<Vec2> was = arm().joints;
    call("skeleton_put", put + R"("props": [")" + meshOf(document(), "wand").id + "\"]}");
    CHECK(gapBetween(points("wand", {{bone(1), 40}}), points("wand")) > 50 * pixel);
    call("skeleton_put", put + R"("joints": [)" + pointText(was[0] + Vec2{0, 0.02f}) + ',' + pointText(was[1])
                             + ',' + pointText(mix(was[1], was[2], 0.7f)) + ',' + pointText(was[2]) + "]}");
    CHECK(gapBetween(joints(), arm().joints) < 0.1f * pixel);
    CHECK(gapBetween(points("wand", {{bone(2), 40}}), points("wand")) > 20 * pixel);
    call("art_face", R"({"turn_depth": 0.5})");
    call("art_density", R"({"density": 1.5})");
    CHECK(gapBetween(points("arm L", {{bone(1), 40}}), points("arm L")) > 50 * pixel);
    saveAndReopen();
    call("skeleton_put",
         put + R"("props": [], "joints": [)" + pointText(was[0]) + ',' + pointText(was[2]) + "]}");
    CHECK(gapBetween(points("wand", {{bone(0), 40}}), points("wand")) == 0);
    call("skeleton_delete", R"({"id": ")" + arm().id + "\"}");
    CHECK(modelOf(document()).rig->deformers.size() == deformers - 2);
    CHECK(differenceOf(pictureOf(document()), rest) < 1e-4);
}

TEST_CASE_METHOD(Puppeteer, "toggles, outfits, hit areas and pose groups go out with an opened model")
{
    call("check_target", R"({"target": "vts"})");
    call("export", R"({"path": )" + pathOf("a/a.model3.json") + "}");
    const std::string wand = named("wand"), skirt = named("skirt"), tail = named("tail"),
                      face = named("face");
    const std::array ids{meshOf(document(), "wand"), meshOf(document(), "skirt"), meshOf(document(), "tail")};
    open(*this / "a/a.model3.json");
    const std::string toggle =
        call("toggle_add", R"({"name": "杖", "objects": [)" + wand + "]}")["parameters"][0];
    std::string parts;
    for (const std::string &mesh : {skirt, tail})
        parts +=
            (parts.empty() ? "" : ",")
            + Json{{"kind", "part"}, {"id", call("part_add", R"({"objects": [)" + mesh + "]}")["id"]}}.dump();
    const std::string outfit = call("outfits_add", R"({"objects": [)" + parts + "]}")["parameters"][0];
    call("pose_group_set", R"({"objects": [)" + parts + "]}");
    call("hit_area_set", R"({"name": "Head", "objects": [)" + face + "]}");
    call("export", R"({"texture_size": 128, "path": )" + pathOf("b/a.model3.json") + "}");
    CHECK_FALSE(tryTo("export", {{"texture_size", 128}, {"path", toUtf8(*this / "a/a.model3.json")}}));

    open(*this / "b/a.model3.json");
    const Model &model = modelOf(document());
    const auto opacities = [&](const Values &values) {
        return mapped(ids, [&](const ObjectRef &mesh) {
            return opacityAt(*model.rig, mesh, poseWith(document(), values));
        });
    };
    CHECK(opacities({}) == std::vector<float>{0, 1, 0});
    CHECK(opacities({{toggle, 1}, {outfit, 1}}) == std::vector<float>{1, 0, 1});
    CHECK((model.hitAreas.size() == 1 && model.partSets.sets.size() == 1));
    CHECK(std::max(model.textures[0]->levels()[0].width, model.textures[0]->levels()[0].height) == 128);
    CHECK_THAT(contentOf(*this / "b/a.vtube.json"), Says("杖.exp3.json"));
}

TEST_CASE_METHOD(Puppeteer, "a split mesh looks as it did in every pose, and after a rebuild")
{
    const Values turned{{"ParamAngleX", 20}, {"ParamHairFront", 1}};
    const Image before = pictureOf(document(), turned);
    CHECK_FALSE(tryTo("mesh_split", nlohmann::json::parse(R"({"object": )" + named("front hair") + "}")));
    const Json pieces = call("mesh_split", R"({"line": [[0.02, -1], [-0.03, 0]], "object": )"
                                               + named("front hair") + "}")["objects"];
    REQUIRE(pieces.size() == 2);
    CHECK(differenceOf(pictureOf(document(), turned), before) < 2e-4);
    call("art_face", R"({"eye_curve": 0.5})");
    CHECK(differenceOf(pictureOf(document(), turned), before) < 2e-4);
}

TEST_CASE_METHOD(Puppeteer, "a path bends a lash at one key or at all, and a rotation takes numbers")
{
    const std::string bend =
        R"({"from": [[0.025, -0.4], [0.0875, -0.4], [0.15, -0.4]], "to": [[0.025, -0.4], [0.0875, -0.425], [0.15, -0.4]], "objects": [)"
        + named("eyelash L") + ']';
    const std::vector<Vec2> open = points("eyelash L"), shut = points("eyelash L", {{"ParamEyeLOpen", 0}});
    call("keyform_path", bend + '}');
    CHECK(gapBetween(points("eyelash L"), open) == Approx(10 * pixel).epsilon(0.1));
    CHECK(gapBetween(points("eyelash L", {{"ParamEyeLOpen", 0}}), shut) == 0);
    call("undo");
    call("keyform_path", bend + R"(, "all_keys_of": "ParamEyeLOpen"})");
    CHECK(gapBetween(points("eyelash L", {{"ParamEyeLOpen", 0}}), shut) == Approx(10 * pixel).epsilon(0.1));

    const std::string neck = R"({"object": {"kind": "deformer", "id": "Neck"})";
    CHECK(call("rotation_set", neck + '}')["scale"] == Approx(1));
    call("rotation_set", neck + R"(, "angle": 12, "scale": 1.5, "position": [0.1, -0.2]})");
    const Json placed = call("rotation_set", neck + '}');
    CHECK((placed["angle"] == 12 && placed["scale"] == Approx(1.5)
           && placed["position"][0] == Approx(0.1).margin(1e-4)));

    const auto keys = keysElsewhere(*modelOf(document()).rig, meshOf(document(), "face"),
                                    poseWith(document(), {{"ParamAngleX", 30}}));
    CHECK((keys && keys->deformer.id == "HeadSkin"));
}

TEST_CASE_METHOD(Puppeteer, "a skirt swings with the body, and takes its name from its part")
{
    const Swing *swing = swingOf(document(), meshOf(document(), "skirt"));
    REQUIRE(swing);
    const auto isOwn = [&](const Shared<GroupEntry> &entry) { return swingOf(document(), *entry) == swing; };
    for (const Input &input : (*std::ranges::find_if(document().groups, isOwn))->group->inputs)
        CHECK(input.parameter.starts_with("ParamBody"));

    call("part_add", R"({"name": "スカート", "objects": [)" + named("wand") + "]}");
    call("rig_set", R"({"name": "", "objects": [)" + named("wand") + "]}");
    const Swing guessed = orThrow(proposeSwing(document(), std::array{meshOf(document(), "wand")}));
    CHECK(guessed.name == "スカート");
}

TEST_CASE_METHOD(Puppeteer,
                 "the pieces of a split mesh follow the face's sliders and the arm's joints as one")
{
    const auto change = [&] {
        call("art_face", R"({"mouth_width": 0.4})");
        call("skeleton_put",
             R"({"id": ")" + arm().id + R"(", "joints": [[0.19, -0.1], [0.19, 0.25], [0.19, 0.4]]})");
        return pictureOf(document(), {{bone(1), 45}});
    };
    const Image whole = change();
    call("undo");
    call("undo");
    call("mesh_split", R"({"line": [[0, -1], [0, 0]], "object": )" + named("mouth") + "}");
    call("mesh_split", R"({"line": [[0, 0.15], [1, 0.15]], "object": )" + named("arm L") + "}");
    saveAndReopen();
    CHECK(differenceOf(change(), whole) < 2e-4);
}

TEST_CASE_METHOD(Puppeteer, "an arm follows its art when that moves or gains a hand")
{
    Art art = armedFigure();
    std::ranges::find(art.layers, "arm L", &ArtLayer::name)->left += 40;
    art.layers.push_back(blob("hand L", {{302, 440}, {334, 490}}, {9, 9, 9, 255}));
    const Vec2 shoulder = joints().front();
    Diagnostics notes;
    Progress progress;
    session = OpenDocument(Opened{orThrow(reloadArt(document(), art, notes, progress))});
    CHECK(norm(joints().front() - shoulder - Vec2{40 * pixel, 0}) < pixel);
    CHECK(gapBetween(points("hand L", {{bone(1), 60}}), points("hand L")) > 50 * pixel);
}

TEST_CASE_METHOD(Script, "fading a part and making outfits keep the toggles that the art has")
{
    const SourceLayer drop = *std::ranges::find_if(
        document().generators->layers, [](const SourceLayer &layer) { return !layer.shownBy.empty(); });
    const ObjectRef ribbon = meshOf(document(), "Ribbon"), hidden{ObjectRef::MeshKind, drop.mesh};
    const nlohmann::json both{{{"kind", "mesh"}, {"id", ribbon.id}}, {{"kind", "mesh"}, {"id", hidden.id}}};
    orThrow(tryTo("outfits_add", {{"objects", both}}));
    const std::string part = orThrow(tryTo("part_add", {{"objects", both}})).result["id"];
    for (const float opacity : {0.0f, 0.5f})
        orThrow(tryTo("keyform_set", {{"objects", nlohmann::json::array({{{"kind", "part"}, {"id", part}}})},
                                      {"opacity", opacity}}));
    for (const float value : {0.0f, 1.0f}) {
        const std::vector<float> pose = poseWith(document(), {{drop.shownBy.front(), value}});
        CHECK(opacityAt(*modelOf(document()).rig, hidden, pose) == Approx(value / 2));
        CHECK(opacityAt(*modelOf(document()).rig, ribbon, pose) == Approx((1 - value) / 2));
    }
}

TEST_CASE_METHOD(Puppeteer, "a wave outlasts the bones that it was keyed on")
{
    const std::string elbow = bone(1), mesh = meshOf(document(), "arm L").id;
    call("motion_put", R"({"name": "wave", "curves": [{"keys": [{"time": 1, "value": 60}], "parameter": ")"
                           + elbow + "\"}]}");
    call("skeleton_delete", R"({"id": ")" + arm().id + "\"}");
    call("skeleton_put", R"({"limb": "arm", "meshes": [")" + mesh + "\"]}");
    CHECK(bone(1) == elbow);
    CHECK(modelOf(document()).motions.front()->curve(Curve::Target::Parameter, elbow));
}
