#include "furiko/check/report.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/motion.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Checking : ClientFolder {
    /// Such as "warning exponent". Notices are left out unless they are of `code`.
    Strings found(const std::string &arguments = "{}", const std::string &code = {})
    {
        Strings causes;
        for (const Json report = call("check", arguments); const Json &cause : report["causes"]) {
            if (cause["severity"] != "notice" || cause["code"] == code)
                causes.push_back(cause["severity"].get<std::string>() + ' '
                                 + cause["code"].get<std::string>());
        }
        return causes;
    }

    /// Applies the fix for `code`, which must then be gone, also from the saved project and from the export.
    void checkFix(const std::string &code, const Strings &changedFiles)
    {
        call("check_fix", Json{{"code", code}}.dump());
        CHECK(found("{}", code).empty());
        CHECK(changedByExport() == changedFiles);
        const Model fixed = *document().loadedModel();
        call("save", R"({"path": )" + pathOf("fixed.furiko") + "}");
        for (const char *name : {"fixed.furiko", "out"}) {
            open(*this / name);
            CHECK(found("{}", code).empty());
            CHECK((*document().loadedModel() == fixed));
        }
    }

    /// The targets for which `code` is more than a notice.
    Strings targetsHurtBy(const std::string &code)
    {
        Strings targets;
        for (const std::string_view target : deliveryTargetNames) {
            const Strings causes = found(Json{{"target", target}}.dump());
            if (std::ranges::any_of(causes,
                                    [&](const std::string &cause) { return cause.ends_with(' ' + code); }))
                targets.emplace_back(target);
        }
        return targets;
    }

    void changeFile(const std::string &name, const std::function<void(Json &)> &edit)
    {
        Json json = load(name);
        edit(json);
        store(name, json);
        open(manifest);
    }

    void changeRig(const std::function<void(Rig &)> &edit)
    {
        Rig rig = *document().loadedModel()->rig;
        edit(rig);
        write("doll/doll.moc3", writeMoc3(rig));
        open(manifest);
    }

    /// With the stand-in for Cubism Core, which may be told to misbehave.
    CheckReport proved(const char *fault = "")
    {
        const std::filesystem::path library = *this / (std::string("core-") + fault + ".so");
        std::filesystem::copy_file(FURIKO_STAND_IN_CORE, library);
        const Rig rig =
            rigOf({shiftedBy(quad("Square", {{-0.5f, -0.25f}, {0.5f, 0.5f}}), 0, {0.25f, 0})}, {"Shift"});
        Progress progress;
        return checkReportOf(withModel({}, {.rig = rig}), library, progress);
    }
};

} // namespace

TEST_CASE_METHOD(Checking, "a sound model has no warning for any target")
{
    for (const std::string_view target : deliveryTargetNames)
        CHECK(found(Json{{"target", target}}.dump()).empty());
}

TEST_CASE_METHOD(
    Checking, "a fault of a file is a warning, an error where it hurts, and is repaired in that file alone")
{
    const auto [file, from, to, code] = GENERATE(table<std::string, std::string, std::string, std::string>(
        {{"motions/wave.motion3.json", "\"TotalPointCount\": 6", "\"TotalPointCount\": 4", "wrong-count"},
         {"hair.physics3.json", "\"TotalInputCount\": 2", "\"TotalInputCount\": 1", "wrong-count"},
         {"exp/01.exp3.json", "-0.5", "-5e-1", "exponent"},
         {"doll.cdi3.json", "目", "\\u76ee", "unicode-escape"},
         {"doll.model3.json", "2.5\n", "2.5", "number-end"},
         {"motions/wave.motion3.json", "\"Parameter\",\n      \"Id\": \"ParamEyeLOpen\"",
          "\"Model\", \"Id\": \"Opacity\"", "curve-order"},
         {"doll.model3.json", "doll.moc3", "Doll.moc3", "letter-case"}}));
    spoil(file, from, to);
    CHECK(found() == Strings{"warning " + code});
    CHECK(found(R"({"target": "native"})") == Strings{"error " + code});
    CHECK(found(R"({"target": "vts"})").empty());

    const Model before = *document().loadedModel();
    call("check_repair");
    CHECK(found().empty());
    CHECK(changedByExport() == Strings{file});
    open(*this / "out");
    CHECK(found().empty());
    CHECK((*document().loadedModel() == before));
}

TEST_CASE_METHOD(Checking, "a missing texture is an error, and an id that the model lacks is named")
{
    std::filesystem::remove(*this / "doll/doll.16/texture_00.png");
    spoil("exp/01.exp3.json", "ParamEyeLOpen", "OldCheek");
    spoil("doll.model3.json", "\"Fringe\"", "\"OldMesh\"");
    spoil("doll.userdata3.json", "\"Fringe\"", "\"OldDatum\"");
    spoil("motions/wave.motion3.json", "ParamAngleX", "OldTurn");
    CHECK(found() == Strings{"error texture-unreadable", "warning missing-id"});
    CHECK_THAT(call("check").dump(),
               Says("OldCheek") && Says("OldMesh") && Says("OldDatum") && Says("OldTurn"));
    CHECK_THROWS_WITH(call("check_intend", R"({"code": "texture-unreadable"})"), Says("an error"));
}

TEST_CASE_METHOD(Checking, "an empty blink group is filled, and loose physics is linked, but not by a repair")
{
    Json spoiled = load("doll.model3.json");
    spoiled["Groups"][0]["Ids"].clear();
    spoiled["FileReferences"].erase("Physics");
    store("doll.model3.json", spoiled);
    open(manifest);
    CHECK(call("check_repair")["changed"] == false);
    REQUIRE(found() == Strings{"warning empty-group", "warning physics-not-linked"});

    call("check_fix", R"({"code": "empty-group"})");
    call("check_fix", R"({"code": "physics-not-linked"})");
    CHECK(found().empty());
    CHECK(changedByExport() == Strings{"doll.model3.json"});
    CHECK(openFile(*this / "out").document.groupCount() == 2);
    CHECK(load("doll.model3.json", "out")["Groups"][0]["Ids"] == Json::array({"ParamEyeLOpen"}));
}

TEST_CASE_METHOD(
    Checking, "a moc3 that is too new is an error only for a named target or Core, and can be written lower")
{
    write("doll/doll.moc3", writeMoc3(*document().loadedModel()->rig, 6));
    open(manifest);
    CHECK(found() == Strings{"warning moc3-version"});
    CHECK(found(R"({"core_version": 4.2})") == Strings{"error moc3-version"});
    CHECK(found(R"({"target": "web", "core_version": 6})").empty());
    call("check_repair");
    CHECK(found().empty());

    call("rig_set", R"({"objects": [{"kind": "mesh", "id": "Face"}], "blend": "screen"})");
    CHECK_THAT(call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}").dump(),
               Says("version 6"));
    CHECK(call("check_repair")["changed"] == false);
    call("check_fix", R"({"code": "moc3-version"})");
    CHECK(document().loadedModel()->rig->meshes[0]->compositing.color == ColorBlend::Additive);
}

TEST_CASE_METHOD(Checking, "too many lists of masks, and a texture of an awkward size, are found")
{
    const int lists = GENERATE(36, 37);
    changeRig([&](Rig &rig) {
        for (int i = 0; i < lists; ++i) {
            Mesh mesh = quad("Masked" + std::to_string(i), {{0, 0}, {1, 1}});
            mesh.compositing.masks = {2 + i};
            rig.groups[0].items.push_back({static_cast<int>(rig.meshes.size())});
            rig.meshes.emplace_back(std::move(mesh));
        }
    });
    CHECK(found() == Strings(lists - 36, "warning mask-lists"));

    write("doll/doll.16/texture_00.png", writePng(Image(8200, 1)));
    open(manifest);
    CHECK_THAT(Json(found(R"({"target": "web"})")).dump(),
               Says("warning texture-too-large") && Says("warning texture-size"));
}

TEST_CASE_METHOD(Checking,
                 "physics over tracking is found, and once it is intended it stays so in the project")
{
    call("physics_put", R"({"id": "#2", "outputs": [{"parameter": "ParamEyeLOpen", "scale": 0.5}]})");
    CHECK(found("{}", "overrides-tracking") == Strings{"notice overrides-tracking"});
    call("check_target", R"({"target": "vts"})");
    REQUIRE(found() == Strings{"warning overrides-tracking"});

    call("check_intend", call("check")["findings"][0]["finding"].dump());
    call("segment_set", R"({"ids": ["#2"], "length": 9})");
    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    open(*this / "work.furiko");
    CHECK(found().empty());
    CHECK(call("check")["findings"][0]["intended"] == true);
    call("group_delete", R"({"ids": ["#2"]})");
    CHECK(document().delivery->intended.empty());
}

TEST_CASE_METHOD(Checking, "glue to a mesh that is switched off is told as a place where runtimes differ")
{
    changeRig([](Rig &rig) {
        change(rig.meshes[1], [](Mesh &mesh) { mesh.keyed.axes[0].keys = {-0.5f, 0.5f}; });
        rig.glues.emplace_back(Glue{"Seam", {0, 1}, {{{0, 0}, {0.5f, 0.5f}}}, {.forms = {{}}}});
    });
    CHECK(found("{}", "runtimes-differ") == Strings{"notice runtimes-differ"});
}

TEST_CASE_METHOD(Checking, "a Core that agrees, differs, refuses, crashes or is no Core is told apart")
{
    const CheckReport sound = proved();
    CHECK(sound.proof.value().version == "5.1.7");
    CHECK(sound.proof->poseCount > 20);
    CHECK(sound.proof->worstDistance < 1e-3f);
    CHECK(sound.proof->finding.code() == "core-agrees");

    const CheckReport askew = proved("askew");
    CHECK(askew.proof.value().finding.code() == "core-differs");
    CHECK(askew.proof->worstDistance
          == Approx(0.125f * askew.document.loadedModel()->rig->canvas.pixelsPerUnit));
    CHECK(proved("refuses").findings.at(0).code() == "core-refuses");
    CHECK(proved("crashes").findings.at(0).code() == "core-stopped");

    Progress progress;
    CHECK_THAT(describe(checkReportOf(document(), manifest, progress).findings.at(0).diagnostic),
               Says("cannot be loaded"));
}

TEST_CASE_METHOD(Checking, "what Unity refuses is an error there, and is repaired")
{
    const auto [file, from, to, code, hurt] =
        GENERATE(table<std::string, std::string, std::string, std::string, Strings>(
            {{"motions/wave.motion3.json",
              "\"TotalPointCount\": 6",
              "\"TotalPointCount\": 40",
              "wrong-count",
              {"web", "unity"}},
             {"motions/wave.motion3.json",
              "\"CurveCount\": 2",
              "\"CurveCount\": 1",
              "wrong-count",
              {"web", "unity", "native"}},
             {"hair.physics3.json",
              "\"PhysicsSettingCount\": 2",
              "\"PhysicsSettingCount\": 3",
              "wrong-count",
              {"unity"}},
             {"doll.cdi3.json", "目", "\\u76ee", "unicode-escape", {"unity", "native"}}}));
    spoil(file, from, to);
    CHECK(targetsHurtBy(code) == hurt);
    CHECK(found(R"({"target": "unity"})") == Strings{"error " + code});
    call("check_repair");
    CHECK(targetsHurtBy(code).empty());
    CHECK(changedByExport() == Strings{file});
}

TEST_CASE_METHOD(Checking, "a curve of one point is counted as runtimes count it, and is given its segment")
{
    const int phantom = GENERATE(0, 1);
    changeFile("motions/wave.motion3.json", [&](Json &motion) {
        motion["Curves"][1]["Segments"] = {0.25, 0.5};
        motion["Meta"].update({{"TotalSegmentCount", 1 + phantom}, {"TotalPointCount", 5 + phantom}});
    });
    CHECK(found()
          == (phantom ? Strings{"warning one-point-curve"}
                      : Strings{"warning wrong-count", "warning one-point-curve"}));
    checkFix("one-point-curve", {"motions/wave.motion3.json"});
    const Json repaired = load("motions/wave.motion3.json", "out");
    CHECK(repaired["Curves"][1]["Segments"] == Json{0, 0.5, 0, 1, 0.5});
    CHECK(repaired["Meta"]["TotalPointCount"] == 6);
}

TEST_CASE_METHOD(Checking, "gravity of the file's own is a warning for Unity and VTube Studio")
{
    changeFile("hair.physics3.json",
               [](Json &physics) { physics["Meta"]["EffectiveForces"]["Wind"]["X"] = 1; });
    CHECK(targetsHurtBy("effective-forces") == Strings{"vts", "unity"});
}

TEST_CASE_METHOD(Checking, "a picture that is listed before the textures is found, and taken off the list")
{
    const Model sound = *document().loadedModel();
    write("doll/doll.16/glow.png", writePng(Image(4, 4)));
    changeFile("doll.model3.json",
               [](Json &json) { json["FileReferences"]["Textures"].push_back("doll.16/glow.png"); });
    CHECK(found("{}", "extra-textures") == Strings{"notice extra-textures"});

    changeFile("doll.model3.json", [](Json &json) {
        std::swap(json["FileReferences"]["Textures"][0], json["FileReferences"]["Textures"][2]);
    });
    CHECK(found() == Strings{"warning extra-textures"});
    call("check_fix", R"({"code": "extra-textures"})");
    CHECK(found("{}", "extra-textures").empty());
    CHECK((*document().loadedModel() == sound));
    changedByExport();
    CHECK(load("doll.model3.json", "out")["FileReferences"]["Textures"]
          == Json::array({"doll.16/texture_00.png", "doll.16/texture_01.png"}));
}

TEST_CASE_METHOD(Checking, "motions that are in a list are found, and put into groups")
{
    write("doll/motions/Idle_1.motion3.json", contentOf(*this / "doll/motions/wave.motion3.json"));
    changeFile("doll.model3.json", [](Json &json) {
        json["FileReferences"]["Motions"] = Json::parse(
            R"(["motions/Idle_1.motion3.json", {"File": "motions/wave.motion3.json", "Sound": "声/hi.wav", "FadeInTime": 0}])");
    });
    CHECK(targetsHurtBy("motions-not-grouped") == Strings{"web", "unity", "native"});
    checkFix("motions-not-grouped", {"doll.model3.json"});
    const Json groups = load("doll.model3.json", "out")["FileReferences"]["Motions"];
    CHECK(groups["Idle"][0]["File"] == "motions/Idle_1.motion3.json");
    CHECK(groups[""][0]["FadeInTime"] == 0);
}

TEST_CASE_METHOD(Checking, "an idle motion that never shuts the mouth is found, and its curve is removed")
{
    changeFile("doll.model3.json", [](Json &json) {
        json["Groups"].push_back({{"Name", "LipSync"}, {"Ids", {"ParamAngleX", "ParamEyeLOpen"}}});
    });
    CHECK(found("{}", "idle-holds-mouth").empty());

    // Of the motion's two curves, only that of ParamEyeLOpen stays above 0.
    spoil("doll.model3.json", "\"\": [", "\"Idle\": [");
    CHECK(targetsHurtBy("idle-holds-mouth") == Strings{"web", "unity", "native"});
    CHECK_THAT(call("check").dump(),
               Says("keeps ParamEyeLOpen at 0.5 or more") && !Says("keeps ParamAngleX"));
    checkFix("idle-holds-mouth", {"motions/wave.motion3.json"});
    const Json motion = load("motions/wave.motion3.json", "out");
    CHECK(motion["Curves"].size() == 1);
    CHECK(motion["UserData"][0]["Value"] == "clap");
}

TEST_CASE_METHOD(Checking,
                 "a motion that hides a part is found unless a pose has that part, or it is hidden anyway")
{
    changeRig([](Rig &rig) {
        rig.parts = {Part{"Fan"}, Part{.id = "Sketch", .visible = false}, Part{"Empty"}};
        for (const int i : {0, 1})
            change(rig.meshes[i], [&](Mesh &mesh) { mesh.part = i; });
    });
    Motion hiding{.duration = 1};
    for (const char *part : {"Fan", "Sketch", "Empty"})
        hiding.curves.push_back({Curve::Target::PartOpacity, part, heldKeys(0, 1)});
    write("doll/extra/hide.motion3.json", writeMotion3(hiding));
    open(manifest);
    CHECK(targetsHurtBy("part-without-pose") == Strings{"web", "native"});
    CHECK_THAT(call("check").dump(),
               Says("the part Fan") && !Says("the part Sketch") && !Says("the part Empty"));

    write("doll/doll.pose3.json", writePose3({.sets = {{{"Fan"}, {"Sketch"}}}}));
    changeFile("doll.model3.json", [](Json &json) { json["FileReferences"]["Pose"] = "doll.pose3.json"; });
    CHECK(found("{}", "part-without-pose").empty());
}

TEST_CASE_METHOD(Checking, "an output that rests far from its parameter's default is told")
{
    CHECK(found("{}", "rests-off-default").empty());
    call("physics_put", R"({"id": "#2", "outputs": [{"parameter": "ParamEyeLOpen", "scale": 0.5}]})");
    CHECK_THAT(call("check").dump(),
               Says("holds ParamEyeLOpen at 0 while the model is at rest, but its default is 1"));
    call("physics_put",
         R"({"id": "#2", "outputs": [{"parameter": "ParamEyeLOpen", "scale": 0.5, "weight": 10}]})");
    CHECK(found("{}", "rests-off-default").empty());
}

TEST_CASE_METHOD(Checking, "files that VTube Studio's settings name are looked for anywhere in the folder")
{
    store(
        "doll.vtube.json",
        Json::parse(
            R"({"FileReferences": {"IdleAnimation": "bow.motion3.json", "IdleAnimationWhenTrackingLost": "doze.motion3.json"},
        "Hotkeys": [{"Name": "Squint", "Action": "ToggleExpression", "File": "01.exp3.json"},
                    {"Name": "Smile", "Action": "ToggleExpression", "File": "smile.exp3.json"},
                    {"Name": "Beach", "Action": "ChangeBackground", "File": "beach"}]})"));
    open(manifest);
    CHECK(targetsHurtBy("vts-file-missing") == Strings{"vts"});
    Strings missing;
    for (const Json report = call("check"); const Json &finding : report["findings"]) {
        if (finding["code"] == "vts-file-missing")
            missing.push_back(finding["finding"]["subject"]);
    }
    CHECK(missing == Strings{"doze.motion3.json", "smile.exp3.json"});
}
