#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/poser.h"
#include "furiko/storage/open.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

std::optional<Model> sampleModel(benchmark::State &state, const char *name)
{
    const std::filesystem::path folder = referenceDir() / "models" / name;
    if (std::filesystem::exists(folder))
        return *openFile(folder).document.loadedModel();
    state.SkipWithError("skipped: FURIKO_REFERENCE_DIR has no such model");
    return std::nullopt;
}

/// Every parameter is somewhere else in each.
std::vector<std::vector<float>> randomPoses(const Rig &rig)
{
    Random random(1);
    std::vector<std::vector<float>> poses(64);
    for (std::vector<float> &pose : poses) {
        for (const Parameter &parameter : rig.parameters)
            pose.push_back(random.between(parameter.minimum, parameter.maximum));
    }
    return poses;
}

void poseModel(benchmark::State &state, const char *name)
{
    const std::optional<Model> model = sampleModel(state, name);
    if (!model)
        return;
    const std::vector<std::vector<float>> poses = randomPoses(*model->rig);
    Poser poser(model->rig);
    std::size_t frame = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(poser.pose(poses[frame++ % poses.size()]).vertices.data());
}

void drawModel(benchmark::State &state, const char *name)
{
    const std::optional<Model> model = sampleModel(state, name);
    if (!model)
        return;
    const std::vector<std::vector<float>> poses = randomPoses(*model->rig);
    Poser poser(model->rig);
    const View view = View::fitting(poser.drawList().framing(), {720, 1080});
    CpuRenderer renderer;
    Image image(720, 1080);
    std::size_t frame = 0;
    for ([[maybe_unused]] auto iteration : state)
        renderer.draw(poser.pose(poses[frame++ % poses.size()]), model->textures, view, {}, image);
    state.counters["fps"] = benchmark::Counter(static_cast<double>(frame), benchmark::Counter::kIsRate);
}

} // namespace

BENCHMARK_CAPTURE(poseModel, Hiyori, "Hiyori")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseModel, Mao, "Mao")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(drawModel, Hiyori, "Hiyori")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawModel, Mao, "Mao")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawModel, Ren, "Ren")->UseRealTime()->Unit(benchmark::kMillisecond);
