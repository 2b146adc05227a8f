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
               Says("warning: motions/wave.motion3.json: CurveCount is 1"));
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
