#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/text/take_csv.h"
#include "furiko/storage/take_files.h"
#include "run.h"
#include "support/catch.h"
#include "support/model_folder.h"

#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include <nlohmann/json.hpp>
#include <set>

using namespace furiko;
using namespace furiko::test;

namespace {

struct Rigged : TempDir {
    std::string in(const std::string &name) const { return toUtf8(*this / name); }
    static Document opened(const std::string &file) { return openFile(pathFromUtf8(file)).document; }

    const std::string rig = toUtf8(dataFile("sample.physics3.json"));
    const std::string out = in("out.physics3.json");
    const std::string csv =
        toUtf8(write("shake.csv", "time;ParamAngleX;Note\n10;0;a\n10,5;30;\n11;;\n11,5;-30;\n12;0;\n"));
};

} // namespace

TEST_CASE_METHOD(Rigged, "tune prints asked against reached, and changes only its group")
{
    const RunResult outcome =
        run({"tune", rig, "--group", "#2", "--period", "0.9", "--peak", "70", "-o", out, "--json"});
    REQUIRE(outcome.status == 0);
    const auto json = nlohmann::json::parse(outcome.out);
    CHECK(json["met"] == true);
    CHECK(json["period"]["reached"].get<double>() == Approx(0.9).epsilon(0.05));
    CHECK(json["settle"]["asked"].is_null());
    CHECK(opened(out).groups[1] != opened(rig).groups[1]);
    CHECK(opened(out).groups[0] == opened(rig).groups[0]);

    const RunResult unmet = run({"tune", rig, "--group", "PhysicsSetting1", "--period", "50", "-o", out});
    CHECK_THAT(unmet.out, Says("asked 50.000 s") && Says("not met"));
}

TEST_CASE_METHOD(Rigged, "retime sets the rate and says what became of each group")
{
    const RunResult outcome = run({"retime", rig, "--fps", "30", "-o", out});
    CHECK_THAT(outcome.out, Says("Back hair: error") && Says("refitted to"));
    CHECK(opened(out).fps == 30);
}

TEST_CASE_METHOD(Rigged, "the solvers and takes refuse bad usage, and write nothing")
{
    const std::string twins = toUtf8(
        write("twins.json",
              writePhysics3({.groups = {simpleGroup("A", "X", {"P"}), simpleGroup("A", "X", {"Q"})}})));
    const std::string baked = in("out.motion3.json");
    const std::vector<std::pair<Strings, std::string>> cases{
        {{"tune", rig, "--group", "#1", "-o", out}, "at least one"},
        {{"tune", rig, "--group", "#1", "--settle", "-1", "-o", out}, "--settle takes a number"},
        {{"tune", rig, "--group", "#99", "--peak", "50", "-o", out}, "#1 to #7"},
        {{"tune", twins, "--group", "A", "--peak", "50", "-o", out}, "ambiguous"},
        {{"retime", rig, "--fps", "0", "-o", out}, "from 1 to 240"},
        {{"export", rig, "-o", baked}, "needs --take"},
        {{"export", rig, "--take", "Pull", "-o", out}, "takes none"},
        {{"export", rig, "--take", "Dance", "-o", baked}, "the takes are: Pull, Nod"},
        {{"export", rig, "--take", toUtf8(write("back.csv", "time,ParamAngleX\n1,0\n0,1\n")), "-o", baked},
         "back.csv: line 3: the time must rise"},
        {{"export", rig, "--take", toUtf8(write("long.csv", "time (s),ParamAngleX\n0,0\n5000,1\n")), "-o",
          baked},
         "600 s at most"},
        {{"export", rig, "--take", toUtf8(write("other.csv", "dt,Unknown\n1,0\n")), "-o", baked},
         "none of this rig's"}};
    for (const auto &[arguments, cause] : cases) {
        const RunResult outcome = run(arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Says(cause));
    }
    CHECK_FALSE((std::filesystem::exists(out) || std::filesystem::exists(baked)));
}

TEST_CASE_METHOD(Rigged,
                 "a CSV becomes a take that the project keeps, and bakes to a motion3 with true counts")
{
    REQUIRE(run({"export", rig, "--take", csv, "-o", in("p.furiko")}).status == 0);
    const Document document = opened(in("p.furiko"));
    const Shared<Take> take = document.takes.at(0);
    CHECK((take->name == "shake" && take->duration == 2 && take->curves.at(0).valueAt(1) == 0));

    REQUIRE(run({"export", in("p.furiko"), "--take", "shake", "--tolerance", "0.01", "--from-rest", "-o",
                 in("b.motion3.json")})
                .status
            == 0);
    const std::string text = contentOf(in("b.motion3.json"));
    const auto json = nlohmann::json::parse(text);
    std::size_t segments = 0, points = 0;
    for (const auto &curve : json["Curves"]) {
        const auto &numbers = curve["Segments"];
        for (std::size_t at = 2; at < numbers.size(); at += numbers[at] == 1 ? 7 : 3, ++segments)
            points += numbers[at] == 1 ? 3 : 1;
    }
    CHECK(json["Meta"]["CurveCount"] == json["Curves"].size());
    CHECK(json["Meta"]["TotalSegmentCount"] == segments);
    CHECK(json["Meta"]["TotalPointCount"] == points + json["Curves"].size());
    CHECK_THAT(text, !Says("e-") && !Says("e+"));

    // Played with no physics at all, the motion and the CSV both give what the physics gave.
    REQUIRE(run({"export", in("p.furiko"), "--take", "shake", "-o", in("b.csv")}).status == 0);
    const BakedTake expected(sceneOf(document, Status(document)), take);
    for (const char *name : {"b.motion3.json", "b.csv"}) {
        Diagnostics notes;
        const BakedTake played({.parameters = document.parameters, .fps = 60},
                               readTakeFile(in(name), *document.parameters, notes));
        for (int frame = 0; frame < expected.clock().frameCount; ++frame) {
            for (int i = 0; i < document.parameters->size(); ++i)
                REQUIRE(
                    played.pose(frame)[i]
                    == Approx(expected.pose(frame)[i]).margin(2e-4 * (*document.parameters)[i].halfRange()));
        }
    }
}

TEST_CASE("a motion comes back from its motion3 as it was, with Bézier handles counted as points")
{
    const Motion motion{.name = "m",
                        .duration = 2,
                        .loops = true,
                        .fadeIn = 0.25f,
                        .curves = {{.id = "髪",
                                    .keys = {{{0, 1e-7f}},
                                             {{1, 2}, Easing::Bezier, {0.3f, 0}, {0.6f, 2}},
                                             {{2, 0}, Easing::Stepped}},
                                    .fadeOut = 0.0f}}};
    CHECK(readMotion3(writeMotion3(motion), "m.motion3.json") == motion);
    CHECK_THAT(writeMotion3(motion), Says("\"TotalPointCount\": 5,") && Says("0.0000001,\n"));
}

TEST_CASE_METHOD(ModelFolder, "render with a take makes an animated PNG with a frame for each of the take's")
{
    const std::string take =
        toUtf8(folder.write("t.csv", "time," + first.id + "\n0," + formatNumber(first.minimum) + "\n0.1,"
                                         + formatNumber(first.maximum)));
    REQUIRE(
        run({"render", toUtf8(manifest), "--take", take, "--size", "40x30", "-o", toUtf8(folder / "a.png")})
            .status
        == 0);
    const std::string bytes = contentOf(folder / "a.png");
    CHECK(readPng(bytes, {}).width == 40);
    CHECK(bytes.substr(bytes.find("acTL") + 4, 4) == std::string("\0\0\0\7", 4));

    std::set<std::string> pictures;
    for (std::size_t at = bytes.find("fdAT"); at != std::string::npos; at = bytes.find("fdAT", at + 1))
        pictures.insert(bytes.substr(at + 8, bytes.find("fcTL", at) - at - 16));
    CHECK(pictures.size() == 6);
}

TEST_CASE_METHOD(ModelFolder, "a model whose physics is damaged fails the check, and is not exported over it")
{
    const std::string cut = contentOf(physics).substr(0, 300);
    folder.write("rig.physics3.json", cut);
    CHECK(run({"check", toUtf8(manifest)}).status == 1);
    CHECK(run({"export", toUtf8(manifest), "-o", toUtf8(physics)}).status == 2);
    CHECK(contentOf(physics) == cut);
}

TEST_CASE_METHOD(TempDir, "bake reports each simulation, and refuses one that is not there")
{
    const std::string project = toUtf8(resourceFile("demo/demo.furiko"));
    const std::string out = toUtf8(*this / "baked.furiko");
    const RunResult refused = run({"bake", project, "--simulation", "Cape", "-o", out});
    CHECK_THAT(refused.err, Says("there are: Skirt"));
    CHECK_FALSE(std::filesystem::exists(out));

    const auto report = nlohmann::json::parse(run({"bake", project, "--json", "-o", out}).out)["simulations"];
    REQUIRE(report.size() == 1);
    CHECK(report[0]["id"] == "Skirt");
    CHECK(report[0]["r2"].get<float>() == openFile(out, Pixels::Skip).document.generators->bakes[0].r2);
}
