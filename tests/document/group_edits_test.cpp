#include "furiko/document/group_edits.h"
#include "furiko/document/presets.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Segments of length 1, 2 and 3, read by A, B and C.
Group ladder()
{
    return replaceSegments(simpleGroup("G", "ParamAngleX", {"A", "B", "C"}), {{1}, {2}, {3}});
}

std::vector<float> lengthsOf(const Group &group)
{
    std::vector<float> lengths(group.segments.size());
    std::ranges::transform(group.segments, lengths.begin(), &Segment::length);
    return lengths;
}

std::vector<int> verticesOf(const Group &group)
{
    std::vector<int> vertices(group.outputs.size());
    std::ranges::transform(group.outputs, vertices.begin(), &Output::vertex);
    return vertices;
}

const Preset &builtIn(const std::string &name)
{
    return builtInPresets().at(std::ranges::find(builtInPresets(), name, &Preset::name)
                               - builtInPresets().begin());
}

} // namespace

TEST_CASE("the length of all segments is their total, shared as before")
{
    CHECK(segmentValue(ladder(), {}, SegmentField::Length) == 6);
    CHECK(lengthsOf(orThrow(setSegmentValue(ladder(), {}, SegmentField::Length, 9)))
          == std::vector{1.5f, 3.0f, 4.5f});

    const Group thirds =
        orThrow(setSegmentValue(replaceSegments({}, {{0}, {0}, {0}}), {}, SegmentField::Length, 10));
    CHECK(segmentValue(thirds, {}, SegmentField::Length) == 10);
    CHECK(thirds.segments[2].length == 3.3333f);
}

TEST_CASE("another value is given to each segment, or to the chosen one")
{
    const Group one = orThrow(setSegmentValue(ladder(), 2, SegmentField::Delay, 0.4f));
    CHECK(isMixed(one, SegmentField::Delay));
    CHECK(segmentValue(one, 2, SegmentField::Delay) == 0.4f);
    CHECK(segmentValue(one, {}, SegmentField::Delay) == 0.8f);

    const Group all = orThrow(setSegmentValue(one, {}, SegmentField::Delay, 0.7f));
    CHECK_FALSE(isMixed(all, SegmentField::Delay));
    CHECK(all.segments[0].delay == 0.7f);
    CHECK_THAT(refusalOf(setSegmentValue(all, 4, SegmentField::Delay, 2)), Says("segment 4"));
}

TEST_CASE("stale positions are recomputed only when a length changes")
{
    Group stale = ladder();
    stale.segments[2].position = {5, 99};
    CHECK(orThrow(setSegmentValue(stale, {}, SegmentField::Mobility, 0.5f)).segments[2].position
          == Vec2{5, 99});
    CHECK(orThrow(setSegmentValue(stale, 1, SegmentField::Length, 1)) == stale);
    CHECK(orThrow(setSegmentValue(stale, 1, SegmentField::Length, 12.9f)).segments[2].position
          == Vec2{0, 17.9f});
}

TEST_CASE("outputs follow their segment")
{
    const auto check = [](const Group &group, const std::vector<float> &lengths,
                          const std::vector<int> &vertices) {
        CHECK(lengthsOf(group) == lengths);
        CHECK(verticesOf(group) == vertices);
    };
    check(orThrow(addSegment(ladder(), 1)), {1, 1, 2, 3}, {1, 3, 4});
    check(orThrow(addSegment(ladder(), {})), {1, 2, 3, 3}, {1, 2, 3});
    check(orThrow(removeSegment(ladder(), 2)), {1, 3}, {1, 1, 2});
    check(orThrow(removeSegment(ladder(), 1)), {2, 3}, {1, 1, 2});
    check(orThrow(removeSegment(ladder(), {})), {1, 2}, {1, 2, 2});
    check(orThrow(moveSegment(ladder(), 3, -1)), {1, 3, 2}, {1, 3, 2});
    CHECK_FALSE(moveSegment(ladder(), 3, 1));
    check(replaceSegments(ladder(), {{7}}), {7}, {1, 1, 1});
    CHECK_FALSE(removeSegment(replaceSegments(ladder(), {{7}}), {}));
}

TEST_CASE("a new input takes what influence is left, and a new output the first unread segment")
{
    const Group group = addInput(orThrow(changeInput(ladder(), 0, [](Input &input) { input.weight = 60; })),
                                 "ParamBodyAngleX");
    CHECK(group.inputs.back() == Input{"ParamBodyAngleX", 40, Channel::X});
    CHECK(addInput(group, "ParamAngleZ").inputs.back() == Input{"ParamAngleZ", 100, Channel::Angle});
    CHECK(addOutput(orThrow(removeOutput(ladder(), 1)), "D", 1).outputs.back().vertex == 2);
    CHECK(addOutput(ladder(), "D", 1).outputs.back().vertex == 3);
}

TEST_CASE("inputs of different groups are matched by parameter, not by position")
{
    const Group model{.inputs = {{"X"}, {"Z"}, {"X"}}};
    const Group other{.inputs = {{"Z"}, {"X"}}};
    CHECK(matchingInput(other, model, 0) == 1);
    CHECK(matchingInput(other, model, 1) == 0);
    CHECK_FALSE(matchingInput(other, model, 2));
    CHECK(matchingInput(model, model, 2) == 2);
}

TEST_CASE("a pendulum preset replaces the segments, and outputs past the end move to the tip")
{
    const Group group = applyPreset(ladder(), builtIn("Jelly eyes"), {});
    CHECK(group.segments
          == std::vector<Segment>{{1, 0.88f, 0.18f, 1.9f, {0, 1}}, {1, 0.8f, 0.32f, 2.2f, {0, 2}}});
    CHECK(verticesOf(group) == std::vector{1, 2, 2});
    CHECK(applyPreset(blankGroup({}), presetFrom(group, PresetKind::Pendulum, "Mine"), {}).segments
          == group.segments);
}

TEST_CASE("an input preset skips what the model lacks and what the group drives, and adopts its spelling")
{
    const Document document = modelDocumentOf({}, {"PARAM_ANGLE_X", "PARAM_ANGLE_Z", "PARAM_BODY_ANGLE_X"});
    const Group group = applyPreset(simpleGroup("G", "Old", {"PARAM_BODY_ANGLE_X"}),
                                    builtIn("Head and body, wide"), document);
    CHECK(group.inputs
          == std::vector<Input>{{"PARAM_ANGLE_X", 60, Channel::X}, {"PARAM_ANGLE_Z", 60, Channel::Angle}});
    CHECK(group.angle == Normalization{-30, 0, 30});
}
