#include "furiko/check/delivery.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/storage/user_settings.h"
#include "furiko/tuning/person_motion.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// The client's doll, with settings as VTube Studio has saved them.
struct StreamedDoll : ClientFolder {
    StreamedDoll()
    {
        write("doll/doll.vtube.json",
              Json::parse(R"({"Version": 1, "ModelID": "0123456789abcdef0123456789abcdef",
            "FileReferences": {"Model": "doll.model3.json", "IdleAnimation": "wave.motion3.json"},
            "SavedModelPosition": {"x": 1.5},
            "PhysicsSettings": {"Use": true, "Live2DPhysicsFPS": 0, "PhysicsStrength": 50},
            "PhysicsCustomizationSettings": {"PhysicsMultipliersPerPhysicsGroup": [{"ID": )"
                          + Json(first().id).dump() + R"(, "Value": 0.5, "Pinned": true}]},
            "ParameterSettings": [{"Folder": "Head", "Name": "Turn", "Input": "FaceAngleX", "InputRangeLower": -10.0,
                "InputRangeUpper": 10.0, "OutputRangeLower": 1.0, "OutputRangeUpper": -1.0, "ClampInput": true,
                "OutputLive2D": "ParamAngleX", "Smoothing": 0}]})")
                  .dump(4));
        open(manifest);
    }

    const Group &first() const { return *document().groups[0]->group; }
    Json settings() const { return load("doll.vtube.json"); }

    std::vector<float> swing() const
    {
        const BakedTake baked(sceneOf(document(), Status(document())),
                              playedTake(document(), personTake(PersonMotion::HeadShake)));
        return baked.valuesOf(*document().parameters->indexOf(first().outputs[0].parameter));
    }

    bool finds(std::string_view code) const
    {
        Progress progress;
        return std::ranges::any_of(checkDelivery(document(), progress), [&](const Finding &finding) {
            return finding.diagnostic.message.code == code;
        });
    }
};

} // namespace

TEST_CASE_METHOD(
    StreamedDoll,
    "a model with a .vtube.json plays by default at VTube Studio's rate, and with its multipliers")
{
    CHECK(call("inspect", R"({"scope": "vts"})")["differences"]
          == "VTube Studio plays this at 30 fps, with " + first().label() + " ×0.5.");
    const float weight = first().inputs[0].weight;
    call("check_target", R"({"target": "web"})");
    CHECK(sceneOf(document(), Status(document())).fps == 60);

    call("check_target", R"({"target": "any"})");
    const Scene scene = sceneOf(document(), Status(document()));
    CHECK(scene.fps == 30);
    CHECK(scene.groups[0].group->inputs[0].weight == weight / 2);
    CHECK(scene.idleMotion == 0);
    CHECK(physicsOf(document()).physics.groups[0].inputs[0].weight == weight);
}

TEST_CASE_METHOD(StreamedDoll, "folding a multiplier into its group leaves the swing as it was")
{
    call("check_target", R"({"target": "vts"})");
    const std::vector<float> before = swing();
    REQUIRE(std::ranges::max(before) > 0);
    call("vts_fold");
    CHECK(vtsOf(document()).strengths.empty());
    CHECK(swing() == before);
    CHECK(changedByExport() == Strings{"doll.vtube.json", "hair.physics3.json"});
}

TEST_CASE_METHOD(StreamedDoll,
                 "saving changes what was edited, and keeps what VTube Studio has changed meanwhile")
{
    CHECK(changedByExport().empty());
    call("mapping_put", R"({"parameter": "ParamAngleX", "smoothing": 25})");
    call("group_set", R"({"ids": ["#1"], "new_id": "Renamed"})");
    Json expected = settings();
    expected["SavedModelPosition"]["x"] = 7;
    expected["PhysicsSettings"]["PhysicsStrength"] = 60;
    write("doll/doll.vtube.json", expected.dump(4));

    call("vts_save");
    expected["ParameterSettings"][0]["Smoothing"] = 25;
    expected["PhysicsCustomizationSettings"]["PhysicsMultipliersPerPhysicsGroup"][0] = {{"ID", "Renamed"},
                                                                                        {"Value", 0.5}};
    CHECK(contentOf(*this / "doll/doll.vtube.json") == expected.dump(4));
    CHECK(load("hair.physics3.json")["PhysicsSettings"][0]["Id"] == "Renamed");
}

TEST_CASE_METHOD(StreamedDoll, "a multiplier that was set in VTube Studio meanwhile follows its group too")
{
    write("doll/doll.vtube.json", replaced(settings().dump(4), "0.5", "0.25"));
    call("group_set", R"({"ids": ["#1"], "new_id": "Renamed"})");
    call("vts_save");
    CHECK(vtsOf(openFile(manifest).document).strengths == VtsSettings::Multipliers{{"Renamed", 0.25f}});
}

TEST_CASE_METHOD(StreamedDoll, "mappings follow a renamed parameter only along with the moc3")
{
    const Json before = settings();
    call("parameter_put", R"({"id": "ParamAngleX", "new_id": "HeadX"})");
    call("export",
         R"({"accept": {"rig_left_out": true}, "path": )" + pathOf("doll/hair.physics3.json") + '}');
    CHECK(settings() == before);
    call("vts_save");
    CHECK(settings()["ParameterSettings"][0]["OutputLive2D"] == "HeadX");
}

TEST_CASE_METHOD(StreamedDoll, "a recolour that was made from a copy of the folder is not installed over")
{
    for (const auto &[name, bytes] : treeOf(*this / "doll")) {
        if (!name.ends_with('/'))
            write("models/doll_red/" + name, name.ends_with(".png") ? writePng(Image(8, 8)) : bytes);
    }
    const Tree red = treeOf(*this / "models/doll_red");
    call("vts_install", R"({"path": )" + pathOf("models") + '}');
    setUserVtsFolder({});
    CHECK((treeOf(*this / "models/doll_red") == red));
}

TEST_CASE_METHOD(StreamedDoll, "a project keeps the edits of the settings")
{
    call("mapping_delete", R"({"parameter": "ParamAngleX"})");
    call("mapping_put", R"({"parameter": "ParamEyeLOpen", "blink": true})");
    call("vts_set", R"({"fps": 120})");
    const VtsSettings edited = vtsOf(document());
    call("save", R"({"path": )" + pathOf("a.furiko") + '}');
    open(*this / "a.furiko");
    CHECK((vtsOf(document()) == edited));
    CHECK(edited.mappings->size() == 1);
}

TEST_CASE_METHOD(StreamedDoll, "damaged settings cost only themselves, and are never written over")
{
    spoil("doll.vtube.json", R"("Smoothing": 0)", R"("Smoothing": "much")");
    CHECK(changedByExport().empty());
    call("vts_set", R"({"strength": 20})");
    CHECK_THAT(refusalOf(tryTo("vts_save")), Says("doll.vtube.json") && Says("Smoothing"));
}

TEST_CASE_METHOD(ClientFolder,
                 "a model with no settings gets new ones for VTube Studio, with its expressions on keys")
{
    std::filesystem::remove(*this / "doll/doll.vtube.json");
    open(manifest);
    CHECK(changedByExport().empty());
    call("check_target", R"({"target": "vts"})");
    REQUIRE(changedByExport() == Strings{"doll.vtube.json"});
    const Json made = load("doll.vtube.json", "out");
    CHECK(made["FileReferences"]["Model"] == "doll.model3.json");
    CHECK(made["ModelID"].get<std::string>().size() == 32);
    CHECK(made["PhysicsSettings"]["Live2DPhysicsFPS"] == 1);
    CHECK(made["ParameterSettings"][0]["OutputLive2D"] == "ParamAngleX");
    CHECK(made["Hotkeys"].size() == 3);
    CHECK(made["Hotkeys"][0]["File"] == "01.exp3.json");
    CHECK(made["Hotkeys"][1]["Action"] == "TriggerAnimation");

    call("physics_config", R"({"fps": 50})");
    CHECK(playedFps(document()) == 60);
}

TEST_CASE_METHOD(StreamedDoll, "installing goes beside another model of that name, and later updates its own")
{
    const std::string models =
        "Steam/steamapps/common/VTube Studio/VTube Studio_Data/StreamingAssets/Live2DModels";
    const std::filesystem::path other = write(models + "/doll/doll.model3.json", "{}");
    call("vts_install", R"({"path": )" + pathOf("Steam") + '}');
    CHECK(treeOf(*this / (models + "/doll 2")) == treeOf(*this / "doll"));

    open(manifest);
    call("vts_set", R"({"strength": 80})");
    call("vts_install");
    CHECK(load("doll.vtube.json", models + "/doll 2")["PhysicsSettings"]["PhysicsStrength"] == 80);
    CHECK(entriesOf(*this / models).size() == 2);
    CHECK(contentOf(other) == "{}");
    setUserVtsFolder({});
}

TEST_CASE_METHOD(StreamedDoll,
                 "the check tells of a swing too weak for a real head, and of one that noise sets off")
{
    call("check_target", R"({"target": "vts"})");
    CHECK_FALSE(finds("too-weak"));
    CHECK_FALSE(finds("trembles"));
    call("mapping_put", R"({"parameter": "ParamAngleX", "input_lower": -900, "input_upper": 900})");
    CHECK(finds("too-weak"));
    call("mapping_put", R"({"parameter": "ParamAngleX", "input_lower": -0.5, "input_upper": 0.5})");
    CHECK(finds("trembles"));
}

TEST_CASE_METHOD(ClientFolder, "a recolour is installed as a model of its own")
{
    std::filesystem::remove(*this / "doll/doll.vtube.json");
    std::filesystem::create_directories(*this / "models");
    for (const int size : {16, 16, 32}) {
        write("doll/doll.16/texture_00.png", writePng(Image(size, size)));
        open(manifest);
        call("vts_install", R"({"path": )" + pathOf("models") + '}');
    }
    setUserVtsFolder({});
    CHECK(entriesOf(*this / "models").size() == 2);
    CHECK(load("doll.vtube.json", "models/doll")["ModelID"]
          != load("doll.vtube.json", "models/doll 2")["ModelID"]);
}

TEST_CASE_METHOD(StreamedDoll, "an export for VTube Studio under a new name has its settings name it")
{
    call("check_target", R"({"target": "vts"})");
    call("export", R"({"path": )" + pathOf("out/new.model3.json") + '}');
    CHECK(contentOf(*this / "out/doll.vtube.json")
          == replaced(settings().dump(4), "doll.model3", "new.model3"));
}
