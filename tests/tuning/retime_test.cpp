#include "furiko/cli/trace.h"
#include "furiko/document/edits.h"
#include "furiko/storage/open.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/retime.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <iostream>
#include <map>

using namespace furiko;
using namespace furiko::test;

namespace {

/// For each group, the RMS by which its outputs differ in `after`, relative to their RMS in `before`. The
/// whole rig is played on recorded frames, which no fit has seen.
std::vector<double> errorsOf(const Document &before, const Document &after, const FrameTable &frames)
{
    Trace wanted(before, frames, {.stabilize = true});
    Trace played(after, frames, {.stabilize = true});
    std::map<std::string, std::array<double, 2>> sums;
    while (wanted.advance() && played.advance()) {
        for (int i = 0; i < std::ssize(wanted.columns()); ++i) {
            const double half = before.parameters->find(wanted.columns()[i])->halfRange();
            sums[wanted.columns()[i]][0] += std::pow((played.value(i) - wanted.value(i)) / half, 2);
            sums[wanted.columns()[i]][1] += std::pow(wanted.value(i) / half, 2);
        }
    }
    std::vector<double> errors;
    for (const Shared<GroupEntry> &entry : before.groups) {
        std::array<double, 2> total{};
        for (const Output &output : entry->group->outputs)
            total = {total[0] + sums[output.parameter][0], total[1] + sums[output.parameter][1]};
        if (total[1] > 1e-6)
            errors.push_back(std::sqrt(total[0] / total[1]));
    }
    return errors;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The median error from 30 to 60 frames a second: with only the rate changed, and refitted.
struct Comparison {
    void add(const std::string &name, const Document &opened, const std::filesystem::path &input)
    {
        const Document document = orThrow(setFps(opened, 30));
        const FrameTable frames = readFrameTable(contentOf(input), input);
        Progress progress;
        const std::vector<double> plain = errorsOf(document, orThrow(setFps(document, 60)), frames);
        const std::vector<double> fitted =
            errorsOf(document, retime(document, 60, progress, assumedFps, scope).document, frames);
        std::cout << "retiming " << name << ": " << medianOf(plain) << " to " << medianOf(fitted) << '\n';
        unfitted.insert(unfitted.end(), plain.begin(), plain.end());
        refitted.insert(refitted.end(), fitted.begin(), fitted.end());
    }

    RefitScope scope = RefitScope::Pendulum;
    std::vector<double> unfitted, refitted;
};

Document sampleRig()
{
    return openFile(dataFile("sample.physics3.json")).document;
}

} // namespace

TEST_CASE_METHOD(Comparison, "a refit from 30 to 60 takes a third or more off the error of our own rig")
{
    add("the sample", sampleRig(), dataFile("traces/large/100-groups/input.csv"));
    CHECK(medianOf(refitted) <= medianOf(unfitted) * 2 / 3);
}

TEST_CASE_METHOD(
    Comparison,
    "a refit from 30 to 60 halves the error of the sample characters, and a rewiring leaves a third",
    "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    scope = GENERATE(RefitScope::Pendulum, RefitScope::Wiring);
    for (const std::string &name : sampleCharacters)
        add(name, openFile(reference / "models" / name, Pixels::Skip).document,
            reference / "traces/samples" / name / "input.csv");
    std::cout << "retiming all: " << medianOf(unfitted) << " to " << medianOf(refitted) << '\n';
    CHECK(medianOf(refitted) <= medianOf(unfitted) / (scope == RefitScope::Wiring ? 3 : 2));
}

TEST_CASE("only a refit that may rewire adds to a group, and it comes closer with influences that Cubism "
          "Editor takes")
{
    const Document document = orThrow(setFps(sampleRig(), 30));
    const std::filesystem::path input = dataFile("traces/large/100-groups/input.csv");
    const FrameTable frames = readFrameTable(contentOf(input), input);
    Progress progress;
    const Document plain = retime(document, 60, progress).document;
    const Document rewired = retime(document, 60, progress, assumedFps, RefitScope::Wiring).document;
    CHECK(medianOf(errorsOf(document, rewired, frames)) < 0.9 * medianOf(errorsOf(document, plain, frames)));
    for (int i = 0; i < document.groupCount(); ++i) {
        const Group &old = *document.groups[i]->group;
        CHECK(plain.groups[i]->group->inputs == old.inputs);
        CHECK(plain.groups[i]->group->segmentCount() == old.segmentCount());
        CHECK(rewired.groups[i]->group->segmentCount() <= old.segmentCount() + 1);
        std::map<Channel, float> sums;
        for (const Input &own : rewired.groups[i]->group->inputs)
            CHECK((sums[own.type] += own.weight) < 100.01f);
    }
}

TEST_CASE("an output that reads no segment still reads none when its group gains one")
{
    int grown = 0;
    for (const float length : {3.0f, 6.0f, 10.0f}) {
        Group group = simpleGroup("Hair", "ParamAngleX", {"A", "B"});
        group.outputs.push_back({"Dead", 3});
        for (Segment &segment : group.segments)
            segment = {length, 0.95f, 0.9f, 1.5f};
        Progress progress;
        const Retiming result =
            retime(orThrow(setFps(documentOf({group}), 30)), 60, progress, assumedFps, RefitScope::Wiring);
        const Group &rewired = *result.document.groups[0]->group;
        grown += rewired.segmentCount() - 2;
        CHECK_FALSE(rewired.hasSegment(rewired.outputs[2].vertex));
    }
    CHECK(grown > 0);
}

TEST_CASE("a group that a refit cannot improve is left alone, and one that is off is refitted too")
{
    Group frozen = simpleGroup("Frozen", "ParamAngleX", {"A"});
    frozen.inputs[0].weight = 0;
    const GroupKey off{2};
    const Document document = orThrow(setEnabled(documentOf({frozen, simpleGroup("Off", "ParamAngleX", {"B"}),
                                                             simpleGroup("Bare", "ParamAngleX", {})}),
                                                 {&off, 1}, false));
    Progress progress;
    const Retiming result = retime(document, 120, progress);
    CHECK(result.document.fps == 120);
    REQUIRE(result.groups.size() == 2);
    CHECK_FALSE(result.groups[0].isRefitted);
    CHECK(result.document.groups[0] == document.groups[0]);
    CHECK(result.groups[1].errors[1] < result.groups[1].unfitted / 2);
    CHECK(result.groups[1].error == std::ranges::max(result.groups[1].errors));
    CHECK(result.groups[1].error < result.groups[1].unfitted);
    CHECK(retime(document, 120, progress).document == result.document);
}

TEST_CASE("physics without a rate is taken as played at 60 or as told, and a refit can be cancelled")
{
    const Document document = orThrow(setFps(sampleRig(), unlimitedFps));
    Progress progress;
    CHECK(retime(document, 60, progress).document == orThrow(setFps(document, 60)));
    CHECK(retime(document, 60, progress, 30).document
          == retime(orThrow(setFps(document, 30)), 60, progress).document);
    progress.cancel();
    CHECK_THROWS_AS(retime(document, 30, progress), Cancelled);
}
