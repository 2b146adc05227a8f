#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"
#include "support/catch.h"
#include "support/plain_engine.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

Response lastResponse(const Document &document, std::optional<TestMotion> motion = {})
{
    return measureResponse(document, Status(document), document.groups.back()->key, motion);
}

Document hairWith(SegmentField field, float value)
{
    return documentOf(
        {orThrow(setSegmentValue(simpleGroup("Hair", "ParamAngleX", {"A"}), {}, field, value))});
}

} // namespace

TEST_CASE("the standard pull is the gaze fully right for a second, played through the groups upstream")
{
    const std::vector groups{simpleGroup("Head", "ParamAngleX", {"A"}),
                             simpleGroup("Aside", "ParamAngleX", {"X"}), simpleGroup("Tail", "A", {"B"})};
    const Document document = documentOf(groups);
    const Response response = lastResponse(document);
    REQUIRE(response.outputs.at(0).values.size() == 211);

    PlainEngine engine(pointersTo(groups), *document.parameters, 60);
    Gaze gaze;
    gaze.update({}, 0);
    for (int frame = 1; frame <= 210; ++frame) {
        gaze.update({frame <= 60 ? 1.0f : 0.0f, 0}, 1.0f / 60);
        std::vector<float> pose{30 * gaze.position().x, 0, 0, 0};
        engine.play(pose, 1.0f / 60);
        REQUIRE(response.outputs[0].values[frame] == Approx(pose[3]).margin(2e-4));
    }
    CHECK(response.outputs[0].peakPercent > 20);
}

TEST_CASE("the test motion is the one that moves the group most")
{
    using enum TestMotion;
    const auto [input, motion] = GENERATE(table<std::string, TestMotion>({{"ParamAngleX", Pull},
                                                                          {"ParamBodyAngleZ", Pull},
                                                                          {"Custom", Pull},
                                                                          {"ParamAngleY", Hop},
                                                                          {"ParamAngleZ", Tilt},
                                                                          {"ParamEyeLOpen", Blink}}));
    const Response response = lastResponse(documentOf({simpleGroup("G", input, {"A"})}));
    CHECK(response.motion == motion);
    CHECK(response.movesInputs);
    CHECK(response.outputs[0].peakPercent > 5);
}

TEST_CASE("a chosen test motion is played even if it moves nothing")
{
    const Document document = documentOf({simpleGroup("G", "ParamAngleY", {"A"})});
    CHECK(lastResponse(document, TestMotion::Hop).outputs[0].peakPercent > 5);
    CHECK(lastResponse(document, TestMotion::Hop).releaseTime == 0.4f);
    CHECK_FALSE(lastResponse(document, TestMotion::Tilt).movesInputs);
    CHECK(lastResponse(document, TestMotion::Tilt).outputs[0].peakPercent == 0);
}

TEST_CASE("a group that is off still has a response, and one with a missing parameter has none")
{
    const Document document = hairWith(SegmentField::Length, 10);
    const Document off = orThrow(setEnabled(document, std::array{GroupKey{1}}, false));
    CHECK(lastResponse(off).outputs.at(0).values == lastResponse(document).outputs[0].values);
    CHECK(lastResponse(modelDocumentOf({simpleGroup("G", "ParamAngleX", {"Absent"})}, {"ParamAngleX"}))
              .outputs.empty());
}

TEST_CASE("the peak is taken before clamping, against the end on its own side")
{
    const Document document = hairWith(SegmentField::Length, 10);
    const Response response = lastResponse(document);
    const auto [lowest, highest] = response.reach.of(1);
    CHECK(reachPercent({.scale = 10}, {"A", -1, 1}, response.reach)
          == Approx(1000 * std::max(highest, -lowest)));
    CHECK(reachPercent({.scale = 1}, {"A", 0, 2}, response.reach) == Approx(50 * highest));
    CHECK(reachPercent({.scale = 1, .reflect = true}, {"A", 0, 2}, response.reach) == Approx(-50 * lowest));
    CHECK(reachPercent({.type = Channel::X}, {"A"}, response.reach) == 0);
}

TEST_CASE("fitting brings each output to the target, or all alike")
{
    Group group = simpleGroup("G", "ParamAngleX", {"A", "B"});
    group.outputs[0].scale = -3;
    const Document document = documentOf({group});

    const Document each = orThrow(fitToTestMotion(document, GroupKey{1}));
    for (const OutputResponse &output : lastResponse(each).outputs) {
        CHECK(output.peakPercent > 99.85f);
        CHECK(output.peakPercent < 100.001f);
    }
    CHECK(each.groups[0]->group->outputs[0].scale < 0);
    CHECK(orThrow(fitToTestMotion(each, GroupKey{1})) == each);

    const Document alike =
        orThrow(fitToTestMotion(document, GroupKey{1}, {.targetPercent = 80, .keepRatios = true}));
    const std::vector<Output> &outputs = alike.groups[0]->group->outputs;
    CHECK(outputs[0].scale / outputs[1].scale == Approx(-3).epsilon(0.002));
    CHECK(lastResponse(alike).outputs[0].peakPercent == Approx(80).margin(0.1));

    CHECK(orThrow(fitToTestMotion(document, GroupKey{1}, {}, TestMotion::Blink)) == document);
}

TEST_CASE("a new output arrives fitted, and leaves the others alone")
{
    const Document document = orThrow(addFittedOutput(hairWith(SegmentField::Length, 10), GroupKey{1}, "B"));
    CHECK(document.groups[0]->group->outputs[0].scale == 1);
    CHECK(lastResponse(document).outputs.at(1).peakPercent == Approx(100).margin(0.15));
}

TEST_CASE("a narrower fan is a larger scale")
{
    const Parameter parameter{"A", -30, 30};
    CHECK(fanOf({.scale = -60}, parameter).to == 0.5f);
    CHECK(fanOf({.scale = 4, .reflect = true}, {"A", 0, 1}).farEdge() == -0.25f);
    CHECK(scaleForFanAngle({.scale = -60}, parameter, 0.25f) == -120);
    CHECK(fanOf({.scale = 0}, parameter).to == pi);
}
