#include "furiko/core/text.h"
#include "run.h"
#include "support/catch.h"
#include "support/model_folder.h"

#include <nlohmann/json.hpp>

using namespace furiko;
using namespace furiko::test;
using nlohmann::json;

namespace {

const std::string cleanRig = toUtf8(dataFile("untidy/clean.physics3.json"));

} // namespace

TEST_CASE("help and version are printed, and bad usage exits with 2")
{
    CHECK(run({"--version"}).out == "furiko-cli " FURIKO_VERSION "\n");
    CHECK_THAT(run({"--help"}).out, Says("inspect") && Says("check") && Says("export") && Says("trace"));
    CHECK(run({"trace", "--help"}).status == 0);
    for (const Strings &arguments :
         std::vector<Strings>{{},
                              {"dance"},
                              {"export", cleanRig},
                              {"inspect", cleanRig, "--loud"},
                              {"trace", cleanRig, "--input", "x", "--wind", "1"}}) {
        const RunResult outcome = run(arguments);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK_FALSE(outcome.err.empty());
    }
}

TEST_CASE("inspect gives the promised shape")
{
    const json report = json::parse(run({"inspect", cleanRig, "--json"}).out);
    CHECK(report["fps"] == 60);
    CHECK(report["parameters"][0] == R"({"id": "ParamAngleX", "min": -30, "max": 30, "default": 0})"_json);
    json group = report["groups"][0];
    CHECK(group["inputs"][1]
          == R"({"parameter": "ParamAngleZ", "weight": 60, "type": "angle", "reflect": false})"_json);
    group.erase("inputs");
    CHECK(group
          == R"({"id": "PhysicsSetting1", "name": "前髪", "origin": "custom", "enabled": true, "active": true,
        "modified": false, "free_wiring": false, "kind": "swing", "locked": false,
        "outputs": [{"parameter": "ParamHairFront", "vertex": 1, "scale": 1.5, "weight": 100, "type": "angle", "reflect": false}],
        "segments": [{"length": 7.5, "mobility": 0.92, "delay": 0.85, "acceleration": 1.4}],
        "normalization": {"position": {"min": -10, "default": 0, "max": 10}, "angle": {"min": -10, "default": 0, "max": 10}}
    })"_json);
    CHECK_THAT(run({"inspect", cleanRig}).out, Says("#1 前髪") && Says("mobility 0.92"));
}

TEST_CASE("check exits with 0 on warnings, and counts what reading turned up")
{
    CHECK(json::parse(run({"check", cleanRig, "--json"}).out) == R"({"findings": [], "causes": []})"_json);

    const RunResult outcome =
        run({"check", toUtf8(dataFile("untidy/same/exponents.physics3.json")), "--json"});
    CHECK(outcome.status == 0);
    CHECK(json::parse(outcome.out)["findings"][0]["code"] == "exponent");
    CHECK(run({"check", toUtf8(dataFile("untidy/kept/no-fps.physics3.json"))}).status == 0);
}

TEST_CASE_METHOD(ModelFolder, "a missing parameter fails the check, and export says so")
{
    writePhysics({simpleGroup("Lost", first.id, {"Absent"})});
    const RunResult checked = run({"check", toUtf8(physics), "--json"});
    CHECK(checked.status == 1);
    CHECK(json::parse(checked.out)["findings"][0]
          == R"({"severity": "error", "code": "missing-parameter", "group": "Lost",
        "message": "group “Lost”: the model has no parameter Absent"})"_json);
    CHECK(json::parse(run({"inspect", toUtf8(physics), "--json"}).out)["groups"][0]["issue"]
          == "the model has no parameter Absent");

    const RunResult exported = run({"export", toUtf8(physics), "-o", toUtf8(folder / "out.physics3.json")});
    CHECK(exported.status == 0);
    CHECK_THAT(exported.err,
               Says("warning: “Lost” is exported as it came: the model has no parameter Absent"));
}

TEST_CASE("export goes to a project and back without a change")
{
    const TempDir folder;
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/kept"))) {
        REQUIRE(run({"export", toUtf8(file), "-o", toUtf8(folder / "揺れ.furiko")}).status == 0);
        REQUIRE(run({"export", toUtf8(folder / "揺れ.furiko"), "-o", toUtf8(folder / "physics3.json")}).status
                == 0);
        CHECK(contentOf(folder / "physics3.json") == contentOf(file));
    }
}

TEST_CASE("a refused file or name exits with 2 and writes nothing")
{
    const TempDir folder;
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/refused"))) {
        const RunResult outcome = run({"export", toUtf8(file), "-o", toUtf8(folder / "out.physics3.json")});
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Says("error: ") && Says(toUtf8(file.filename()) + ": "));
    }
    CHECK(run({"export", cleanRig, "-o", toUtf8(folder / "out.txt")}).status == 2);
    CHECK(run({"export", cleanRig, "-o", toUtf8(folder / "out.motion3.json")}).status == 2);
    CHECK(entriesOf(folder.path()).empty());
}

TEST_CASE("trace uses the file's own ranges, and says which columns it ignores")
{
    const TempDir folder;
    const std::string input = toUtf8(folder.write("take.csv", "dt,ParamAngleZ,Typo\n0.02,30,1\n"));
    const RunResult outcome = run({"trace", cleanRig, "--input", input, "--stabilize", "--wind", "-0,0"});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out,
               Says("time,ParamHairFront,ParamHairSide,ParamHairBack\n0.020000,0.157")); // 6° at scale 1.5.
    CHECK_THAT(outcome.err, Says("Typo is ignored"));
}
