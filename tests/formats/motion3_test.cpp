#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/motion.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

const std::string waveText =
    R"({"Version": 3, "Meta": {"Duration": 4, "Fps": 30, "Loop": true, "FadeInTime": 0.5, "CurveCount": 99},
    "Curves": [{"Target": "Parameter", "Id": "A", "FadeOutTime": 0,
                "Segments": [0, 0,  0, 1, 10,  2, 2, 20,  3, 3, 30,  1, 3.9, 30, 3.9, 40, 4, 40]},
               {"Target": "PartOpacity", "Id": "Arm", "Segments": [0, 1]}]})";

} // namespace

TEST_CASE("a motion has four kinds of segment, and holds its ends")
{
    const Motion motion = readMotion3(waveText, "motions/wave.motion3.json");
    CHECK(motion.name == "wave");
    CHECK((motion.loops && motion.duration == 4 && motion.fadeIn == 0.5f && !motion.fadeOut));
    const Curve &curve = motion.curves.at(0);
    CHECK((!curve.fadeIn && curve.fadeOut == 0.0f));
    CHECK(motion.curves.at(1).target == Curve::Target::PartOpacity);

    CHECK(curve.valueAt(-1) == 0);
    CHECK(curve.valueAt(0.25f) == 2.5f);
    CHECK(curve.valueAt(1.9f) == 10);
    CHECK(curve.valueAt(2.1f) == 30);
    CHECK(curve.valueAt(9) == 40);
    // Halfway along, this Bézier is at 3.8 s; restricted, it is there halfway through its time.
    CHECK(curve.valueAt(3.8f) == Approx(35).margin(1e-3));
    CHECK(curve.valueAt(3.5f, true) == Approx(35));
}

TEST_CASE("a bad motion is refused with its place and its cause")
{
    const auto read = [](const std::string &from, const std::string &to) {
        return readMotion3(replaced(waveText, from, to), "m.json");
    };
    CHECK_THROWS_WITH(read("4, 40]", "4]"), Says("Curves[0].Segments") && Says("middle of a segment"));
    CHECK_THROWS_WITH(read("2, 2, 20", "7, 2, 20"), Says("Segments[5]") && Says("0, 1, 2 or 3"));
    CHECK_THROWS_WITH(read("2, 2, 20", "2, 0.5, 20"), Says("before"));
    CHECK_THROWS_WITH(readMotion3(contentOf(dataFile("untidy/clean.physics3.json")), "m.json"),
                      Says("physics3.json file"));

    Random random(2);
    for (int round = 0; round < 500; ++round) {
        try {
            for (const Curve &curve : readMotion3(damaged(waveText, random), "m.json").curves)
                REQUIRE(std::isfinite(curve.valueAt(random.between(0, 4))));
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "m.json");
        }
    }
}

TEST_CASE("expressions and part sets read with their defaults")
{
    using enum Expression::Blend;
    CHECK(
        readExp3(
            R"({"Version": 3, "FadeInTime": 0.2, "Parameters": [{"Id": "A", "Value": 1}, {"Id": "B", "Value": 0, "Blend": "Overwrite"}]})",
            "smile.exp3.json")
        == Expression{"smile", 0.2f, 1, {{"A", 1, Add}, {"B", 0, Overwrite}}});
    CHECK(readPose3(R"({"Type": "Live2D Pose", "Groups": [[{"Id": "A", "Link": ["Sleeve"]}, {"Id": "B"}]]})",
                    {})
          == PartSets{0.5f, {{{"A", {"Sleeve"}}, {"B"}}}});
}

TEST_CASE("an unknown Target costs only its curve, and an unknown Blend is Add")
{
    const Motion motion =
        readMotion3(R"({"Meta": {}, "Curves": [{"Target": "Effect", "Id": "A", "Segments": "?"},
        {"Target": "Parameter", "Id": "B", "Segments": [0, 1]}]})",
                    "m.json");
    CHECK(motion.curves == std::vector<Curve>{{.id = "B", .keys = heldKeys(1, motion.duration)}});
    CHECK(readExp3(R"({"Parameters": [{"Id": "A", "Value": 1, "Blend": "Screen"}]})", "e.json")
              .changes.at(0)
              .blend
          == Expression::Blend::Add);
}

TEST_CASE("a motion with more values than other JSON may have is read again")
{
    Curve curve{.id = "A"};
    for (int key = 0; key < 1'400'000; ++key)
        curve.keys.push_back({{static_cast<float>(key), 1}});
    CHECK(readMotion3(writeMotion3({.duration = curve.keys.back().point.x, .curves = {curve}}), "m.json")
              .curves.at(0)
              .keys.size()
          == curve.keys.size());
}

TEST_CASE("a curve of one point is written with a segment, which runtimes need")
{
    const std::string text = writeMotion3(readMotion3(waveText, {}));
    CHECK(readMotion3(text, {}).curves.at(1).keys == std::vector<CurveKey>{{{0, 1}}, {{4, 1}}});
    CHECK_THAT(text, Says("\"TotalSegmentCount\": 5,"));
}
