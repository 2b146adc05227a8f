#include "furiko/document/conversion.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/physics/engine.h"
#include "furiko/storage/open.h"
#include "support/plain_engine.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>

#include "furiko/playback/document_scene.h"
#include <chrono>

using namespace furiko;
using namespace furiko::test;

namespace {

/// A rig with the frames of a recorded trace.
class Workload
{
public:
    Workload(const Document &document, const std::filesystem::path &input)
        : m_scene(sceneOf(document, Status(document)))
        , m_frames(readFrameTable(contentOf(input), input))
        , m_defaults(m_scene.parameters->defaultPose())
    {
        for (const std::string &id : m_frames.parameters)
            m_columns.push_back(m_scene.parameters->indexOf(id).value());
    }

    int segmentCount() const
    {
        int count = 0;
        for (const Scene::Entry &entry : m_scene.groups)
            count += entry.group->segmentCount();
        return count;
    }

    /// Plays every frame on a new engine, and gives the mean seconds that one took.
    template <typename AnyEngine>
    double secondsPerFrame() const
    {
        AnyEngine engine(m_scene.groupPointers(), *m_scene.parameters, m_scene.fps);
        std::vector<float> pose = m_defaults;
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t row = 0; row < m_frames.seconds.size(); ++row) {
            pose = m_defaults;
            for (std::size_t i = 0; i < m_columns.size(); ++i)
                pose[m_columns[i]] = *m_frames.values[row * m_columns.size() + i];
            engine.play(pose, static_cast<float>(m_frames.seconds[row]));
            benchmark::DoNotOptimize(pose.data());
        }
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        return elapsed.count() / static_cast<double>(m_frames.seconds.size());
    }

private:
    Scene m_scene;
    FrameTable m_frames;
    std::vector<float> m_defaults;
    std::vector<int> m_columns;
};

/// The time is the engine's, for one frame. The two take turns, so that both meet the same noise.
void engineFrame(benchmark::State &state, const std::filesystem::path &trace)
{
    if (!std::filesystem::exists(trace)) {
        state.SkipWithError("skipped: FURIKO_REFERENCE_DIR has no such trace");
        return;
    }
    Document document = openFile(trace / "rig.physics3.json").document;
    document.parameters = parametersIn(trace / "parameters.json");
    const Workload workload(document, trace / "input.csv");
    double engine = 0;
    double plain = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = workload.secondsPerFrame<Engine>();
        state.SetIterationTime(seconds);
        engine += seconds;
        plain += workload.secondsPerFrame<PlainEngine>();
    }
    state.counters["plain_us"] = plain * 1e6 / static_cast<double>(state.iterations());
    state.counters["times_faster"] = plain / engine;
}

void engineScaling(benchmark::State &state)
{
    const std::filesystem::path trace = dataFile("traces/large/100-groups");
    const Document hundred = openFile(trace / "rig.physics3.json").document;
    const Workload workload(multiplied(hundred, static_cast<int>(state.range(0)) / 100), trace / "input.csv");
    double total = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = workload.secondsPerFrame<Engine>();
        state.SetIterationTime(seconds);
        total += seconds;
    }
    state.counters["ns_per_segment"] =
        total * 1e9 / static_cast<double>(state.iterations() * workload.segmentCount());
}

void perFrame(benchmark::internal::Benchmark *benchmark)
{
    benchmark->UseManualTime()->Iterations(100)->Unit(benchmark::kMicrosecond);
}

} // namespace

BENCHMARK_CAPTURE(engineFrame, hundredGroups, dataFile("traces/large/100-groups"))->Apply(perFrame);
BENCHMARK_CAPTURE(engineFrame, Hiyori, referenceDir() / "traces/samples/Hiyori")->Apply(perFrame);
BENCHMARK(engineScaling)->Arg(100)->Arg(1000)->Arg(2000)->Apply(perFrame);
