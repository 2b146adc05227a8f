#include "furiko/document/conversion.h"
#include "furiko/document/kinds.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/rig/poser.h"
#include "furiko/tuning/test_takes.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/streamer_model.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Picture : Script {
    static std::string forLock(Json more = Json::object())
    {
        more["id"] = "PhysicsSwing_SideHairR";
        return more.dump();
    }

    Json path(const Json &more = Json::object()) { return call("physics_path", forLock(more))["locks"][0]; }
    const Group &lock() const
    {
        return *document().find(groupNamed(document(), "PhysicsSwing_SideHairR"))->group;
    }

    std::vector<Json> findings(const std::string &code)
    {
        std::vector<Json> found;
        std::ranges::copy_if(Json(call("check")["findings"]).get<std::vector<Json>>(),
                             std::back_inserter(found),
                             [&](const Json &finding) { return finding["code"] == code; });
        return found;
    }

    float restOf(const std::string &id) const
    {
        const Scene scene = sceneOf(document(), Status(document()));
        std::vector<float> pose = scene.parameters->defaultPose();
        Engine(scene.groupPointers(), *scene.parameters, scene.fps).stabilize(pose);
        return pose[*scene.parameters->indexOf(id)];
    }
};

} // namespace

TEST_CASE_METHOD(Picture, "a path is where the group's outputs take the art, in pixels of the canvas")
{
    const Json traced = path({{"take", "Pull"}});
    const BakedTake baked(sceneOf(document(), Status(document())), testTake(document(), TestMotion::Pull));
    std::vector<Box> travels;
    for (int frame = 0; frame < baked.clock().frameCount; ++frame) {
        const Values values = mapped(lock().outputs, [&](const Output &output) {
            return std::pair(output.parameter,
                             baked.pose(frame)[*document().parameters->indexOf(output.parameter)]);
        });
        const std::vector<Vec2> points = pointsAt(document(), meshOf(document(), "Side hair R"), values);
        travels.resize(points.size());
        for (std::size_t i = 0; i < points.size(); ++i)
            travels[i].include({&points[i], 1});
    }
    const float widest = std::ranges::max(mapped(travels, [](const Box &box) { return box.size().x; }));
    CHECK(traced["pixels"].get<float>()
          == Approx(widest * document().loadedModel()->rig->canvas.pixelsPerUnit).epsilon(0.08));
    CHECK(traced["room_pixels"] >= traced["pixels"]);
    CHECK(traced["root"][1] < traced["tips"][0][1]);
    CHECK(traced["meshes"] == Json{"SideHairR"});
}

TEST_CASE_METHOD(Picture, "a flick starts where the tip was pulled to, and swings back past its rest")
{
    const Json tips = path({{"flick", 12}})["tips"];
    const auto pixelsAt = [&](const Json &tip) {
        return (tip[0].get<float>() - tips[0][0].get<float>())
               * document().loadedModel()->rig->canvas.pixelsPerUnit;
    };
    CHECK(pixelsAt(tips[1]) == Approx(12).epsilon(0.15));
    CHECK(std::ranges::min(mapped(tips, pixelsAt)) < -1);
}

TEST_CASE_METHOD(Picture, "shaping reaches each wish, and keeps the width unless that is the wish")
{
    const auto [name, factor] =
        GENERATE(std::pair("pixels", 0.6f), std::pair("stroke", 1.25f), std::pair("rebound", 0.5f));
    const Json before = path();
    const float wished = before[name].get<float>() * factor;
    INFO(name << ' ' << wished);
    CHECK(call("physics_shape", forLock({{name, wished}}))["met"] == true);
    CHECK(path()[name].get<float>() == Approx(wished).epsilon(0.05));
    CHECK(path()["pixels"].get<float>()
          == Approx(name == std::string("pixels") ? wished : before["pixels"].get<float>()).epsilon(0.05));
}

TEST_CASE_METHOD(Picture, "a swing cannot be shaped wider than its keyforms")
{
    const Json shaped = call("physics_shape", forLock({{"pixels", 5000}}));
    CHECK(shaped["met"] == false);
    CHECK(shaped["reached"]["pixels"].get<float>() > 0.8f * shaped["reached"]["room_pixels"].get<float>());
}

TEST_CASE_METHOD(Picture, "a group is matched to its twin, to another model's group, and to keys")
{
    call("save", R"({"path": )" + pathOf("other.furiko") + "}");
    const BakedTake baked(sceneOf(document(), Status(document())), testTake(document(), TestMotion::Pull));
    TakeRecorder recorder(document().parameters);
    for (int frame = 0; frame < baked.clock().frameCount; ++frame)
        recorder.add(baked.clock().timeOf(frame), baked.pose(frame));
    Document keyed = document();
    keyed.takes.emplace_back(recorder.take("Keyed"));
    session = OpenDocument(Opened{keyed});
    call("family_leave", R"({"ids": ["PhysicsSwing_SideHairR"]})");
    call("physics_adjust",
         R"({"ids": ["PhysicsSwing_SideHairR"], "speed": 1.6, "bounce": 0.5, "amount": 0.5})");

    const Json source = GENERATE_REF(Json{{"like", "PhysicsSwing_SideHairL"}}, Json{{"take", "Keyed"}},
                                     Json{{"like", "PhysicsSwing_SideHairR"}, {"path", "other.furiko"}});
    Json request = source;
    if (request.contains("path"))
        request["path"] = toUtf8(*this / "other.furiko");
    INFO(request);
    const Json matched = call("physics_match", forLock(request));
    CHECK(matched["error_before"] > 0.5);
    CHECK(matched["error"] < 0.15);
    CHECK_THROWS_WITH(call("physics_match", forLock({{"take", "Nod"}})), Says("has no keys"));
}

TEST_CASE_METHOD(Picture, "a match to a far stiffer swing makes no joint buzz")
{
    call("physics_put", R"({"id": "PhysicsSwing_Ahoge", "length": 1, "acceleration": 5, "delay": 2})");
    call("physics_match", forLock({{"like", "PhysicsSwing_Ahoge"}}));
    for (const Segment &segment : lock().segments)
        CHECK(2 * pi * std::sqrt(segment.length / segment.acceleration) / (30 * segment.delay) > 0.19f);
}

TEST_CASE_METHOD(Picture, "variations rise in speed to the right and in bounce upwards")
{
    const Json grid = call("physics_variations", forLock())["variations"];
    REQUIRE(grid.size() == 9);
    CHECK(grid[3]["period"] > grid[4]["period"]);
    CHECK(grid[4]["period"] > grid[5]["period"]);
    CHECK(grid[7]["settle"] < grid[4]["settle"]);
    CHECK(call("physics_variations", forLock({{"spread", 0.5}}))["variations"][5]["speed"]
          < grid[5]["speed"]);
}

TEST_CASE_METHOD(Picture, "a swing that comes to cover a region is found, and the fix only just clears it")
{
    call("region_suggest");
    CHECK(mapped(document().delivery->regions, &Region::name)
          == std::vector<std::string>{"Left eye", "Right eye", "Face"});
    call("region_delete");

    const Json tips = path()["tips"];
    const Json inmost = std::ranges::max(tips.get<std::vector<Json>>(), {},
                                         [](const Json &tip) { return tip[0].get<float>(); });
    const float radius = 25 / document().loadedModel()->rig->canvas.pixelsPerUnit;
    call("region_put",
         Json{{"name", "Collar <b>"},
              {"centre", {inmost[0].get<float>() + radius, inmost[1].get<float>() - 3 * radius}},
              {"radii", {radius, 2 * radius}}}
             .dump());
    const std::vector<Json> found = findings("covers-region");
    const auto own = std::ranges::find(found, Json("PhysicsSwing_SideHairR"),
                                       [](const Json &finding) { return finding["group"]; });
    REQUIRE(own != found.end());

    const Group before = lock();
    call("check_fix", (*own)["finding"].dump());
    const auto isFound = [&] {
        return std::ranges::count(findings("covers-region"), Json("PhysicsSwing_SideHairR"),
                                  [](const Json &finding) { return finding["group"]; })
               > 0;
    };
    CHECK_FALSE(isFound());
    CHECK(lock().segments == before.segments);
    call("physics_adjust", R"({"ids": ["PhysicsSwing_SideHairR"], "amount": 1.3})");
    CHECK(isFound());

    call("save", R"({"path": )" + pathOf("a.furiko") + "}");
    const Document saved = document();
    open(*this / "a.furiko");
    CHECK(document().delivery == saved.delivery);
    CHECK(document().groups == saved.groups);
}

TEST_CASE_METHOD(Picture, "the check finds a swing too small to see and one that folds its mesh")
{
    CHECK(findings("too-small").empty());
    CHECK(findings("folds-mesh").empty());
    call("physics_put", R"({"id": "PhysicsSwing_Ahoge", "output_scale": 0.004})");
    CHECK(findings("too-small").size() == 1);

    // One side of the lower half is pulled right across the other.
    const ObjectRef mesh = meshOf(document(), "Side hair R");
    const Json object{{"kind", "mesh"}, {"id", mesh.id}};
    const std::vector<Vec2> points = pointsAt(document(), mesh);
    Box box;
    box.include(points);
    const auto offsets = mapped(points, [&](Vec2 point) {
        return std::array{box.sharesOf(point).y > 0.5f ? 10 * (box.centre().x - point.x) : 0, 0.0f};
    });
    call("key_add",
         Json{{"objects", {object}}, {"parameter", "ParamSwing_SideHairR_X1"}, {"value", 1}}.dump());
    call("keyform_move",
         Json{{"object", object}, {"at", {{"ParamSwing_SideHairR_X1", 1}}}, {"offsets", offsets}}.dump());
    const std::vector<Json> folds = findings("folds-mesh");
    REQUIRE_FALSE(folds.empty());
    call("check_fix", R"({"code": "folds-mesh", "id": "PhysicsSwing_SideHairR"})");
    CHECK(findings("folds-mesh").size() < folds.size());
}

TEST_CASE_METHOD(Picture, "the whole rig is its unlocked swings, and a lock holds against every edit")
{
    CHECK(call("inspect")["groups"][3]["kind"] == "face_effect");
    call("group_set", R"({"ids": ["#1"], "locked": true})");
    call("group_set", R"({"ids": ["#2"], "kind": "body_follow"})");
    const Document before = document();
    call("physics_adjust", R"({"amount": 0.5})");
    call("physics_adjust", R"({"amount": 0.5, "bounce": 0.8})");
    for (const int index : {0, 1, 3})
        CHECK(document().groups[index] == before.groups[index]);
    CHECK(document().groups[2]->adjusted == Adjustment{0.25f, 1, 0.8f});

    for (const auto &[tool, arguments] : {std::pair("segment_set", R"({"ids": ["#1"], "length": 9})"),
                                          {"physics_put", R"({"id": "#1", "length": 9})"},
                                          {"physics_adjust", R"({"ids": ["#1"], "amount": 2})"},
                                          {"physics_tune", R"({"id": "#1", "period": 2})"}})
        CHECK_THROWS_WITH(call(tool, arguments), Says("is locked"));
    CHECK_THAT(call("segment_set", R"({"ids": ["#1", "#2"], "length": 9})")["notes"][0].get<std::string>(),
               Says("is locked"));
    CHECK(document().groups[0] == before.groups[0]);
    call("physics_put", R"({"id": "#1", "length": 9, "locked": false})");
    CHECK(document().groups[0]->group != before.groups[0]->group);
}

TEST_CASE_METHOD(Picture,
                 "a lock also holds against edits that do not name the group, and outlasts a version")
{
    call("revision_save", R"({"name": "First"})");
    write("first.physics3.json", writePhysics3(physicsOf(document()).physics));
    call("physics_adjust", R"({"ids": ["#1", "#2"], "amount": 0.5})");
    call("vts_set", R"({"ids": ["#1", "#2"], "multiplier": 0.5})");
    call("group_set", R"({"ids": ["#1"], "locked": true, "kind": "face_effect"})");
    const Document before = document();
    const auto [tool, arguments] =
        GENERATE_REF(table<std::string, std::string>({{"vts_fold", "{}"},
                                                      {"revision_restore", R"({"name": "First"})"},
                                                      {"physics_import", R"({"path": "first"})"}}));
    INFO(tool);
    call(tool, tool == "physics_import" ? R"({"path": )" + pathOf("first.physics3.json") + "}" : arguments);
    CHECK(document().groups[0] == before.groups[0]);
    CHECK(document().groups[1]->group != before.groups[1]->group);
    CHECK(vtsOf(document()).strengths.contains(before.groups[0]->group->id));
}

TEST_CASE_METHOD(Picture, "the totals count what was really done, so that going back to 1 restores the swing")
{
    const auto total = [&] { return document().groups[0]->adjusted; };
    call(
        "physics_put",
        R"({"id": "#1", "segment_count": 1, "mobility": 0.97, "outputs": [{"parameter": "ParamHairBack", "vertex": 1, "scale": 1}]})");
    call("revision_save", R"({"name": "First"})");
    const Group first = *document().groups[0]->group;
    CHECK_THAT(call("physics_adjust", R"({"ids": ["#1"], "speed": 1.8, "bounce": 3})")["notes"].dump(),
               Says("cannot pass 1"));
    CHECK(total().bounce < 1.5f);
    call("physics_adjust",
         Json{{"ids", {"#1"}}, {"speed", 1 / total().speed}, {"bounce", 1 / total().bounce}}.dump());
    CHECK(document().groups[0]->group->segments[0].mobility
          == Approx(first.segments[0].mobility).margin(0.002));

    const float scale = document().groups[0]->group->outputs[0].scale;
    call("physics_fit", R"({"id": "#1", "target": 10})");
    CHECK(total().amount == Approx(document().groups[0]->group->outputs[0].scale / scale).epsilon(0.01));
}

TEST_CASE_METHOD(Picture, "a group that is off keeps its peak wherever it is in the list")
{
    call("group_set", R"({"ids": ["#2"], "enabled": false})");
    call("physics_adjust", R"({"ids": ["#2"], "speed": 1.5})");
    const Shared<Group> alone = document().groups[1]->group;
    call("undo");
    call("physics_adjust", R"({"ids": ["#3", "#2"], "speed": 1.5})");
    CHECK(document().groups[1]->group == alone);
}

TEST_CASE_METHOD(
    Picture, "a parameter whose default is not 0 rests there, however it got its physics and is then tuned")
{
    call("parameter_put", R"({"id": "Glint", "min": 0, "max": 1, "default": 1})");
    call("parameter_put", R"({"id": "Jelly", "min": -1, "max": 1, "default": 0})");
    const auto [tool, arguments] =
        GENERATE(std::pair("recipe_add",
                           R"({"recipe": "jelly_eyes", "outputs": ["Jelly"], "second_outputs": ["Glint"]})"),
                 std::pair("preset_apply", R"({"kind": "group", "name": "Highlight", "outputs": ["Glint"]})"),
                 std::pair("output_add", R"({"id": "PhysicsEyeJelly", "parameter": "Glint"})"));
    INFO(tool);
    call(tool, arguments);
    const std::string id = document().groups[Status(document()).driversOf("Glint").front()]->group->id;
    CHECK(restOf("Glint") == Approx(1).margin(0.01));
    const Json step = call(
        "physics_simulate",
        Json{{"ids", {id}}, {"inputs", {{"ParamEyeLOpen", 0}, {"ParamEyeROpen", 0}}}}.dump())["outputs"][0];
    CHECK(std::min(step["while_held"]["peak"], step["after_release"]["peak"]) < 0.9);

    call("physics_adjust", Json{{"ids", {id}}, {"amount", 0.6}, {"speed", 1.2}}.dump());
    CHECK(restOf("Glint") == Approx(1).margin(0.01));
    call("physics_fit", Json{{"id", id}, {"target", 40}}.dump());
    CHECK(restOf("Glint") == Approx(1).margin(0.01));
    call("physics_tune", Json{{"id", id}, {"peak", 70}}.dump());
    CHECK(restOf("Glint") == Approx(1).margin(0.01));
}

TEST_CASE_METHOD(Picture,
                 "a peak on a guessed range says so, and diff takes the ranges of the side with a model")
{
    write("bare.physics3.json", writePhysics3(physicsOf(document()).physics));
    call("physics_adjust", R"({"ids": ["#1"], "amount": 0.5})");
    const Json own = call("diff")["groups"][0]["feel"];
    const Json groups = call("diff", R"({"a": {"path": )" + pathOf("bare.physics3.json") + "}}")["groups"];
    CHECK(groups[0]["feel"] == own);
    open(*this / "bare.physics3.json");
    CHECK_THAT(call("physics_tune", forLock({{"peak", 80}}))["notes"].dump(), Says("is a guess"));
}

TEST_CASE_METHOD(Picture,
                 "suggested physics finds the chains of a bare model, with or without names, and they trail")
{
    const bool hasNames = GENERATE(true, false);
    Document bare = streamerModel();
    const std::vector<Shared<GroupEntry>> original = std::exchange(bare.groups, {});
    if (!hasNames) {
        Rig rig = *bare.loadedModel()->rig;
        for (RigParameter &parameter : rig.parameters)
            parameter.name.clear();
        bare = withRig(std::move(bare), std::move(rig));
    }
    session = OpenDocument(Opened{bare});

    const Json proposal = call("physics_auto", R"({"apply": false})")["groups"];
    CHECK(document().groups.empty());
    int whole = 0;
    for (const Shared<GroupEntry> &entry : std::span(original).subspan(4))
        whole += std::ranges::count(proposal, Json(mapped(entry->group->outputs, &Output::parameter)),
                                    [](const Json &group) { return group["outputs"]; })
                         > 0
                     ? 1
                     : 0;
    CHECK(whole >= (hasNames ? 96 : 88));

    const std::string left = proposal[0]["outputs"][0];
    call("physics_auto", Json{{"skip", {left}}}.dump());
    CHECK(document().groups.size() == proposal.size() - 1);
    CHECK(Status(document()).activeCount() == document().groupCount());
    CHECK(
        std::ranges::count_if(document().groups, [](const auto &entry) { return entry->family.has_value(); })
        > 20);
    const Json tips = call("physics_path", R"({"id": "#20", "take": "Pull"})")["locks"][0]["tips"];
    CHECK(tips[10][0] < tips[0][0]);

    const Document before = document();
    CHECK(call("physics_auto")["groups"].size() == 1);
    CHECK(std::ranges::equal(std::span(document().groups).first(before.groups.size()), before.groups));
}

TEST_CASE("suggested physics finds what the sample models' riggers drive, and the picture's findings are "
          "quiet on them",
          "[.reference]")
{
    int driven = 0, found = 0, picked = 0;
    for (const std::string &name : sampleCharacters) {
        INFO(name);
        Picture script;
        script.open(referenceDirOrSkip() / "models" / name);
        for (const char *code : {"folds-mesh", "too-small"})
            CHECK(Json(script.findings(code)).dump() == "[]");

        const Status original(script.document());
        for (const Parameter &parameter : *script.document().parameters)
            driven += original.driversOf(parameter.id).empty() ? 0 : 1;
        Document bare = script.document();
        bare.groups.clear();
        script.session = OpenDocument(Opened{bare});
        script.call("physics_auto");
        for (const Shared<GroupEntry> &entry : script.document().groups) {
            for (const Output &output : entry->group->outputs) {
                ++picked;
                found += original.driversOf(output.parameter).empty() ? 0 : 1;
            }
        }
    }
    CHECK(found >= 0.9 * driven);
    CHECK(found >= 0.9 * picked);
}
