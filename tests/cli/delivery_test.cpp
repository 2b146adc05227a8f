#include "run.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE_METHOD(ClientFolder, "check fails for a fault only where it hurts, and export repairs it if asked")
{
    spoil("motions/wave.motion3.json", "\"CurveCount\": 2", "\"CurveCount\": 1");
    const std::string model = toUtf8(manifest);
    const std::string zip = toUtf8(*this / "out.zip");
    CHECK(run({"check", model}).status == 0);
    CHECK(run({"check", model, "--target", "native"}).status == 1);
    CHECK(run({"check", model, "--target", "moon"}).status == 2);
    CHECK(run({"check", model, "--core", model}).status == 2);

    CHECK_THAT(run({"export", model, "-o", zip}).err,
               Says("warning: motions") && Says("wave.motion3.json: CurveCount is 1"));
    CHECK(run({"check", zip, "--target", "native"}).status == 1);
    CHECK_THAT(run({"export", model, "-o", zip, "--repair"}).err, Says("repaired"));
    CHECK(run({"check", zip, "--target", "native"}).status == 0);
}

TEST_CASE_METHOD(TempDir, "art gets the blend modes that Core 5 has, unless Core 6 is named")
{
    Art art = figure(0.5f);
    art.layers.back().blend = ColorBlend::Screen;
    const std::string psd = toUtf8(write("art.psd", psdOf(art)));
    CHECK_THAT(run({"export", psd, "-o", toUtf8(*this / "a.model3.json")}).err, Says("additive"));
    CHECK(moc3VersionOf(contentOf(*this / "a.moc3")) <= 5);
    run({"export", psd, "-o", toUtf8(*this / "b.model3.json"), "--core-version", "6"});
    CHECK(moc3VersionOf(contentOf(*this / "b.moc3")) == 6);
}

TEST_CASE_METHOD(TempDir, "pose shows a hidden part, unless it is to be as runtimes have it")
{
    Rig rig = rigOf({quad("Hat", {{0, 0}, {1, 1}})});
    rig.parts.emplace_back(Part{.id = "Props", .visible = false});
    change(rig.meshes[0], [](Mesh &mesh) { mesh.part = 0; });
    const std::string moc = toUtf8(write("hat.moc3", writeMoc3(rig)));
    CHECK(Json::parse(run({"pose", moc}).out)["drawables"][0]["opacity"] == 1);
    CHECK(Json::parse(run({"pose", moc, "--part-visibility"}).out)["drawables"][0]["opacity"] == 0);
}

TEST_CASE_METHOD(ClientFolder,
                 "export includes the files that are asked for, and names those that stay and the backup")
{
    rewrite("invoice.pdf", "private");
    rewrite("guide/hotkeys.txt", "for the client");
    write("out/doll.moc3", "an older one");
    const RunResult result = run(
        {"export", toUtf8(manifest), "--include", "guide/*", "-o", toUtf8(*this / "out/doll.model3.json")});
    CHECK(result.status == 0);
    CHECK_THAT(result.err,
               Says("not delivered: invoice.pdf\n") && Says("doll.moc3 is kept as doll.moc3.bak"));
    CHECK(contentOf(*this / "out/guide/hotkeys.txt") == "for the client");
}

TEST_CASE_METHOD(ClientFolder,
                 "a project that is in conflict with its model is refused until --keep says whose stays")
{
    call("physics_config", R"({"fps": 30})");
    saveAs("work.furiko");
    exportFromCubism([](PhysicsSet &physics) { physics.fps = 120; });
    const std::string project = toUtf8(*this / "work.furiko"), out = toUtf8(*this / "out/doll.model3.json");
    for (const Strings &arguments :
         {Strings{"check", project}, {"inspect", project}, {"export", project, "-o", out}}) {
        const RunResult refused = run(arguments);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, Says("--keep") && Says("mine: 30; theirs: 120"));
    }
    for (const auto &[side, fps] : {std::pair("mine", 30.0f), {"theirs", 120.0f}}) {
        CHECK(run({"export", project, "--keep", side, "-o", out}).status == 0);
        CHECK(openFile(*this / "out").document.fps == fps);
    }
}

TEST_CASE_METHOD(ClientFolder, "call is refused if its output cannot hold the edit")
{
    const auto [tool, arguments, holder] = GENERATE(table<std::string, std::string, std::string>(
        {{"mapping_put", R"({"parameter": "ParamEyeLOpen", "smoothing": 33})", "out/doll.model3.json"},
         {"parameter_put", R"({"id": "ParamNew"})", "out/doll.model3.json"},
         {"revision_save", R"({"name": "Monday"})", "work.furiko"},
         {"group_set", R"({"ids": ["#1"], "folder": "Hair"})", "work.furiko"}}));
    const Tree before = treeOf(path());
    for (const std::string name :
         {"x.physics3.json", "x.vtube.json", "out/doll.model3.json", "work.furiko"}) {
        const RunResult result = run({"call", toUtf8(manifest), tool, arguments, "-o", toUtf8(*this / name)});
        INFO(tool << " into " << name << ": " << result.err);
        REQUIRE(result.status == (name == holder ? 0 : 2));
        if (name == holder)
            break;
        CHECK(result.out.empty());
        CHECK((treeOf(path()) == before));
    }
}

TEST_CASE_METHOD(
    ClientFolder,
    "physics that needs parameters which were made here does not go into the original model alone")
{
    call("swing_put", R"({"objects": [{"kind": "mesh", "id": "Face"}]})");
    saveAs("work.furiko");
    const Tree before = treeOf(*this / "doll");
    CHECK(
        run({"export", toUtf8(*this / "work.furiko"), "-o", toUtf8(*this / "doll/hair.physics3.json")}).status
        == 2);
    CHECK((treeOf(*this / "doll") == before));
}
