#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

TEST_CASE_METHOD(ClientFolder,
                 "a model that is not edited comes back byte for byte, whatever is wrong with it")
{
    CHECK(changedByExport().empty());
    CHECK(document().loadedModel()->motions.size() == 2);

    write("doll/doll.16/texture_00.png", "not a picture");
    write("doll/exp/01.exp3.json", "{");
    spoil("hair.physics3.json", "ParamTip", "ParamGone");
    CHECK(changedByExport().empty());
    spoil("hair.physics3.json", "PhysicsSettings", "Physics");
    CHECK(changedByExport().empty());
}

TEST_CASE("the sample characters come back byte for byte", "[.reference]")
{
    const fs::path reference = referenceDirOrSkip();
    for (const std::string &name : sampleCharacters) {
        const TempDir out;
        orThrow(writePlan(planModel(openFile(reference / "models" / name, Pixels::Skip).document,
                                    out / (name + ".model3.json"))));
        Tree expected = treeOf(reference / "models" / name);
        expected.erase(name + ".poses.json"); // These recordings are no part of the model.
        CHECK((treeOf(out.path()) == expected));
    }
}

TEST_CASE_METHOD(ClientFolder,
                 "an edit of the physics changes that file alone, and its unknown members follow their group")
{
    call("group_add", R"({"name": "New"})");
    call("physics_put", R"({"id": "#3", "outputs": [{"parameter": "ParamEyeLOpen"}]})");
    call("physics_config", R"({"order": ["#3"], "fps": 0})");
    CHECK(changedByExport() == Strings{"hair.physics3.json"});
    const Json physics = load("hair.physics3.json", "out");
    CHECK(physics["PhysicsSettings"][2]["Memo"] == "approved");
    CHECK(physics["PhysicsSettings"][2]["Output"][0]["Locked"] == true);
    CHECK_FALSE(physics["PhysicsSettings"][1].contains("Memo"));
    CHECK_FALSE(physics["Meta"].contains("Fps"));
}

TEST_CASE_METHOD(ClientFolder,
                 "an edit of the rig changes the files that it touches, and the ids in them hold")
{
    call("rig_set", R"({"objects": [{"kind": "mesh", "id": "Face"}], "locked": true})");
    CHECK(changedByExport().empty());
    call("rig_wrap", R"({"objects": [{"kind": "mesh", "id": "Face"}], "kind": "warp"})");
    CHECK(changedByExport() == Strings{"doll.moc3"});
    CHECK(moc3VersionOf(contentOf(*this / "out/doll.moc3")) == 3);

    call("rig_delete", R"({"objects": [{"kind": "mesh", "id": "Fringe"}]})");
    CHECK(changedByExport() == Strings{"doll.moc3", "doll.model3.json", "doll.userdata3.json"});
    CHECK(load("doll.model3.json", "out")["HitAreas"]
          == Json::array({load("doll.model3.json")["HitAreas"][0]}));
    CHECK(load("doll.model3.json", "out")["FileReferences"] == load("doll.model3.json")["FileReferences"]);
    CHECK(load("doll.userdata3.json", "out")["Meta"]["UserDataCount"] == 1);
}

TEST_CASE_METHOD(ClientFolder, "a parameter is renamed or deleted in every file, also by way of a project")
{
    call("parameter_put", R"({"id": "ParamEyeLOpen", "new_id": "Lid"})");
    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    const Document saved = document();
    open(*this / "work.furiko");
    CHECK((document() == saved));
    changedByExport();
    CHECK(load("doll.cdi3.json", "out")["Parameters"][0]
          == Json{{"Id", "Lid"}, {"GroupId", ""}, {"Name", "目"}, {"Colour", 4}});
    CHECK(load("extra/bow.motion3.json", "out")["Curves"][1]["Id"] == "Lid");
    CHECK(load("doll.vtube.json", "out")["ParameterSettings"][0]["OutputLive2D"] == "Lid");
    CHECK(load("doll.model3.json", "out")["Groups"][0]["Ids"][0] == "Lid");

    call("parameter_delete", R"({"id": "Lid"})");
    changedByExport();
    const Json motion = load("motions/wave.motion3.json", "out");
    CHECK(motion["Meta"]["TotalPointCount"] == 4);
    CHECK(motion["UserData"][0]["Value"] == "clap");
    CHECK_FALSE(motion["Meta"].contains("FadeInTime"));
    CHECK(load("exp/01.exp3.json", "out")["Parameters"].empty());
}

TEST_CASE_METHOD(ClientFolder,
                 "a model exported over itself writes only what was edited, and leaves others' changes")
{
    call("physics_config", R"({"fps": 30})");
    write("doll/doll.vtube.json", "{}");
    Tree expected = treeOf(*this / "doll");
    call("export", R"({"path": )" + pathOf("doll/doll.model3.json") + "}");
    expected["hair.physics3.json.bak"] =
        std::exchange(expected["hair.physics3.json"], contentOf(*this / "doll/hair.physics3.json"));
    CHECK((treeOf(*this / "doll") == expected));
    CHECK(openFile(manifest).document.fps == 30);
    CHECK_FALSE(session.isModified());
}

TEST_CASE_METHOD(ClientFolder,
                 "working files and other models stay behind, and a file from outside is brought in")
{
    write("doll/master.cmo3", "months of work");
    write("doll/.DS_Store", "");
    write("doll/other/other.model3.json", "{}");
    fs::rename(*this / "doll/声/hi.wav", *this / "hi.wav");
    fs::remove(*this / "doll/声");
    spoil("doll.model3.json", "声/hi.wav", "../hi.wav");
    CHECK(changedByExport()
          == Strings{".DS_Store", "doll.model3.json", "hi.wav", "master.cmo3", "other/",
                     "other/other.model3.json"});
    CHECK(load("doll.model3.json", "out")["FileReferences"]["Motions"][""][0]["Sound"] == "hi.wav");
}

TEST_CASE_METHOD(ClientFolder, "a zip is the folder, and a project holds a model that came from one")
{
    call("export", R"({"path": )" + pathOf("For Client.zip") + "}");
    open(*this / "For Client.zip");
    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    fs::remove(*this / "For Client.zip");
    open(*this / "work.furiko");
    CHECK(changedByExport().empty());
}

TEST_CASE("a project of format version 2 opens whole")
{
    const Opened opened = openFile(dataFile("versions/project-2.furiko"));
    const Document &document = opened.document;
    CHECK(opened.notes.empty());
    CHECK(*document.delivery
          == Delivery{DeliveryTarget::Web, 4.2f, {{"never-moves", GroupKey{1}, "ParamEarL"}}});
    CHECK(document.modelSource()->manifest == "doll.model3.json");
    CHECK(document.modelSource()->renamedParameters
          == std::map<std::string, std::string>{{"ParamAngleX", "Turn"}});
    CHECK(document.modelSource()->files.size() == 5);
    CHECK(document.loadedModel()->motions.at(0)->curves.at(0).id == "Turn");
    CHECK(document.loadedModel()->textures.at(0)->levels().front().pixels.at(0) == Rgba{220, 40, 40, 255});
}

TEST_CASE_METHOD(ClientFolder,
                 "a reopened project writes its repairs home, and leaves what has changed there meanwhile")
{
    spoil("motions/wave.motion3.json", "\"CurveCount\": 2", "\"CurveCount\": 1");
    call("check_repair");
    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    write("doll/doll.vtube.json", "{}");
    open(*this / "work.furiko");
    call("export", R"({"path": )" + pathOf("doll/doll.model3.json") + "}");
    CHECK(load("motions/wave.motion3.json")["Meta"]["CurveCount"] == 2);
    CHECK(load("doll.vtube.json") == Json::object());

    rewrite("doll.moc3", "half of a new export from Cubism Editor");
    CHECK_THROWS_WITH(exportTo("doll/doll.model3.json"), Says("still being written") && Says("doll.moc3"));
}
