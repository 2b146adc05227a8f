#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/physics/batch.h"
#include "furiko/storage/open.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/targets.h"
#include "support/test_files.h"

#include "furiko/playback/document_scene.h"
#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

/// The widest gap between the two engines for one group, in half ranges of its outputs.
float gapOf(const Scene &scene, int index, const FrameTable &frames, bool stabilizes, Vec2 wind)
{
    const ParameterTable &table = *scene.parameters;
    const Group &group = *scene.groups[index].group;
    Engine engine(scene.groupPointers(), table, scene.fps);
    engine.setWind(wind);
    Drive drive;
    std::vector<float> live;
    for (std::size_t row = 0; row < frames.seconds.size(); ++row) {
        std::vector<float> pose = table.defaultPose();
        for (std::size_t column = 0; column < frames.parameters.size(); ++column)
            pose[table.indexOf(frames.parameters[column]).value()] =
                frames.values[row * frames.parameters.size() + column].value();
        if (row == 0 && stabilizes)
            engine.stabilize(pose);
        if (row == 0)
            drive = engine.beginDrive(index);
        engine.record(pose, static_cast<float>(frames.seconds[row]), index, drive);
        for (const Output &output : group.outputs)
            live.push_back(engine.bend(index, output.vertex));
    }

    float gap = 0;
    swingBatch(drive, group.segments, group.segmentCount(), Threads::One, [&](int, const Bends &bends) {
        REQUIRE(bends.frameCount == std::ssize(frames.seconds));
        const float *expected = live.data();
        for (int frame = 0; frame < bends.frameCount; ++frame) {
            for (const Output &output : group.outputs) {
                const float bend = group.hasSegment(output.vertex) ? bends.at(frame, output.vertex) : 0;
                const float miss = std::abs((bend - *expected++) * output.gain())
                                   / table.find(output.parameter)->halfRange();
                gap = std::isnan(bend) ? INFINITY : std::max(gap, miss);
            }
        }
    });
    return gap;
}

void checkTraces(const std::filesystem::path &folder)
{
    float worst = 0;
    for (const std::filesystem::path &trace : entriesOf(folder)) {
        INFO(trace);
        Document document = openFile(trace / "rig.physics3.json").document;
        document.parameters = parametersIn(trace / "parameters.json");
        const Scene scene = sceneOf(document, Status(document));
        const FrameTable frames = readFrameTable(contentOf(trace / "input.csv"), trace);
        onEveryTarget([&] {
            for (int i = 0; i < std::ssize(scene.groups); i += scene.groups.size() > 50 ? 9 : 1) {
                if (!scene.groups[i].group->segments.empty())
                    worst = std::max(
                        worst, gapOf(scene, i, frames, i % 2 == 1, i % 3 == 2 ? Vec2{0.3f, -0.1f} : Vec2()));
            }
            CHECK(worst <= 2e-4f);
        });
    }
    std::cout << "worst gap between the engines in " << toUtf8(folder.filename()) << ": " << worst << '\n';
}

} // namespace

TEST_CASE("the batch engine agrees with the live one on our traces, on every target")
{
    checkTraces(dataFile("traces/own"));
    checkTraces(dataFile("traces/large"));
}

TEST_CASE("the batch engine agrees with the live one on the sample characters, on every target",
          "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    checkTraces(reference / "traces/samples");
}

TEST_CASE("the batch engine agrees with the live one on random groups, some with rods of no length")
{
    onEveryTarget([] {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Group group = randomGroup(random, "G");
            if (seed % 10 == 0)
                group.segments.back() = {.length = 0,
                                         .delay = random.between(0, 1) * static_cast<float>(seed % 20),
                                         .acceleration = 0};
            const Document document =
                orThrow(setFps(documentOf({group}), random.pick(std::array{0.0f, 30.0f, 60.0f, 120.0f})));
            FrameTable frames{.parameters = {group.inputs.front().parameter, group.inputs.back().parameter}};
            for (int row = 0; row < 200; ++row) {
                frames.seconds.push_back(random.between(0.005f, 0.04f));
                frames.values.insert(frames.values.end(), {30 * std::sin(0.1f * static_cast<float>(row)),
                                                           row / 40 % 2 == 0 ? 0.0f : 10.0f});
            }
            REQUIRE(gapOf(sceneOf(document, Status(document)), 0, frames, seed % 2 == 0, {}) <= 2e-4f);
        }
    });
}

TEST_CASE("each candidate of a batch swings as it would alone, on any thread")
{
    Drive drive;
    for (int step = 1; step <= 50; ++step) {
        drive.steps.push_back({{5, 0}, {0, 1}, {1, 0}, 1.0f / 60});
        drive.frames.push_back({step, 1});
    }
    Random random(3);
    constexpr int count = 101;
    std::vector<Segment> candidates(2 * count);
    for (Segment &segment : candidates)
        segment = {random.between(2, 20), random.between(0.5f, 1), 1, 1};

    std::vector<float> together(count);
    swingBatch(drive, candidates, 2, Threads::All,
               [&](int i, const Bends &bends) { together[i] += bends.at(49, 2); });
    for (int i = 0; i < count; ++i)
        swingBatch(drive, std::span(candidates).subspan(2 * i, 2), 2, Threads::One,
                   [&](int, const Bends &bends) { CHECK(bends.at(49, 2) == together[i]); });
    CHECK(together[0] != together[1]);
}
