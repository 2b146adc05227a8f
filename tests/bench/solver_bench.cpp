#include "furiko/check/delivery.h"
#include "furiko/document/conversion.h"
#include "furiko/formats/text/take_csv.h"
#include "furiko/storage/open.h"
#include "furiko/storage/take_files.h"
#include "furiko/tuning/adjust.h"
#include "furiko/tuning/retime.h"
#include "support/feel_trials.h"
#include "support/plain_engine.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "furiko/authoring/suggest.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"

#include "furiko/document/kinds.h"
#include "support/streamer_model.h"
#include <chrono>

using namespace furiko;
using namespace furiko::test;

namespace {

Document hundredGroups()
{
    return openFile(dataFile("traces/large/100-groups/rig.physics3.json")).document;
}

double secondsOf(const auto &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Each of the 100 groups as 256 candidates, against the plain engine playing that group alone. The batch
/// pays for recording its drive.
void batchStep(benchmark::State &state, std::int64_t target)
{
    constexpr int candidateCount = 256;
    constexpr int frames = 600;
    if (target != 0 && (hwy::SupportedTargets() & target) == 0) {
        state.SkipWithError("skipped: this machine has no such instructions");
        return;
    }
    hwy::SetSupportedTargetsForTest(target);
    const Document hundred = hundredGroups();
    double batch = 0;
    double plain = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Shared<GroupEntry> &entry : hundred.groups) {
            const Document alone = documentOf({*entry->group});
            const GroupWithUpstream chain(alone, Status(alone), GroupKey{1});
            PoseSequence script(frames, chain.table().defaultPose());
            for (int frame = 0; frame < frames; ++frame) {
                for (const int input : chain.table().indicesOf(chain.inputs()))
                    script[frame][input] = chain.table()[input].maximum
                                           * std::sin(0.05f * static_cast<float>(frame + 9 * input));
            }
            std::vector<Segment> candidates;
            for (int i = 0; i < candidateCount; ++i)
                candidates.insert(candidates.end(), entry->group->segments.begin(),
                                  entry->group->segments.end());

            batch +=
                secondsOf([&] {
                    swingBatch(chain.drive(script), candidates, entry->group->segmentCount(), Threads::One,
                               [](int, const Bends &bends) { benchmark::DoNotOptimize(bends.data); });
                })
                / candidateCount;
            PlainEngine engine(chain.groups(), chain.table(), chain.fps);
            plain += secondsOf([&] {
                for (std::vector<float> &pose : script)
                    engine.play(pose, 1.0f / scriptFps);
            });
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    const double steps = static_cast<double>(state.iterations()) * hundred.groupCount() * frames;
    state.counters["ns_per_step"] = batch * 1e9 / steps;
    state.counters["plain_ns"] = plain * 1e9 / steps;
    state.counters["times_faster"] = plain / batch;
}

void resimulateTake(benchmark::State &state)
{
    const Document document = hundredGroups();
    Diagnostics notes;
    Take take = readTakeFile(dataFile("traces/large/100-groups/input.csv"), *document.parameters, notes);
    for (Curve &curve : take.curves) { // Round and round, to ten seconds.
        for (std::size_t i = 1; curve.keys.back().point.x < 10; ++i)
            curve.keys.push_back({curve.keys[i].point + Vec2{take.duration, 0}});
    }
    take.duration = 10;
    const Shared<Take> shared = take;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(BakedTake(sceneOf(document, Status(document)), shared));
}

void solveFeel(benchmark::State &state)
{
    unsigned seed = 1000; // Not those of the tests.
    double met = 0;
    double slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const FeelTrial trial(seed++);
        const double seconds =
            secondsOf([&] { met += tuneFeel(trial.document, trial.key, trial.wish).isMet ? 1 : 0; });
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
    }
    state.counters["share_met"] = met / static_cast<double>(state.iterations());
    state.counters["slowest_ms"] = slowest * 1000;
}

void adjustWholeRig(benchmark::State &state, Adjustment adjustment)
{
    const Document document = streamerModel();
    Progress progress;
    for ([[maybe_unused]] auto iteration : state) {
        std::vector<PeakMiss> missed;
        benchmark::DoNotOptimize(
            adjustGroups(document, unlockedSwings(document), adjustment, progress, &missed));
    }
}

/// Each group reads the one before it.
Document chainOf(std::int64_t count)
{
    std::vector<Group> groups;
    groups.reserve(count);
    for (int i = 0; i < count; ++i)
        groups.push_back(simpleGroup("G" + std::to_string(i),
                                     i == 0 ? "ParamAngleX" : groups.back().outputs[0].parameter,
                                     {"Link" + std::to_string(i)}));
    return documentOf(std::move(groups));
}

void adjustChain(benchmark::State &state)
{
    const Document document = chainOf(state.range(0));
    Progress progress;
    for ([[maybe_unused]] auto iteration : state) {
        std::vector<PeakMiss> missed;
        benchmark::DoNotOptimize(
            adjustGroups(document, document.keys(), {.bounce = 0.7f}, progress, &missed));
    }
}

void retimeChain(benchmark::State &state)
{
    const Document document = chainOf(state.range(0));
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(retime(document, 30, progress));
}

void suggestForBareModel(benchmark::State &state)
{
    Document document = streamerModel();
    document.groups.clear();
    Progress progress;
    for ([[maybe_unused]] auto iteration : state) {
        std::vector<GroupKey> added;
        benchmark::DoNotOptimize(withSuggestions(document, suggestPhysics(document, {}, progress), added));
    }
    state.counters["parameters"] = document.parameters->size();
}

void retimeHundredGroups(benchmark::State &state)
{
    const Document document = orThrow(setFps(hundredGroups(), 30));
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(retime(document, 60, progress));
}

void checkHundredGroups(benchmark::State &state)
{
    const Document document = hundredGroups();
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(checkDelivery(document, progress));
}

} // namespace

#if HWY_ARCH_X86
BENCHMARK_CAPTURE(batchStep, AVX2, HWY_AVX2)->Iterations(2)->Unit(benchmark::kMillisecond);
#endif
BENCHMARK_CAPTURE(batchStep, widest, 0)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(resimulateTake)->Unit(benchmark::kMillisecond);
BENCHMARK(solveFeel)->UseManualTime()->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(retimeHundredGroups)->UseRealTime()->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adjustWholeRig, amount, Adjustment{.amount = 0.7f})
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adjustWholeRig, speed, Adjustment{.speed = 1.3f})
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adjustWholeRig, bounce, Adjustment{.bounce = 0.6f})
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(adjustChain)->Arg(10)->Arg(100)->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(retimeChain)->Arg(10)->Arg(100)->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(suggestForBareModel)->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(checkHundredGroups)->Unit(benchmark::kMillisecond);
