#include "furiko/authoring/art_rig.h"
#include "furiko/commands/file_commands.h"
#include "peak_memory.h"
#include "support/art.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>
#include <fstream>

using namespace furiko;
using namespace furiko::test;

namespace {

/// 4000×6000 with 65 layers: a background, the figure, and 54 details.
std::string largePsd()
{
    Art art = figure(10);
    art.layers.insert(art.layers.begin(),
                      {.name = "background", .image = Image(4000, 6000, {255, 255, 255, 255})});
    Random random(1);
    while (art.layers.size() < 65) {
        const Vec2 corner{random.between(0, 3000), random.between(0, 4500)};
        art.layers.push_back(
            blob("detail", {corner, corner + Vec2{random.between(100, 1000), random.between(100, 1500)}},
                 {90, 40, 10, 255}));
    }
    return psdOf(art);
}

void rigLargePsd(benchmark::State &state)
{
    const TempDir folder;
    const std::filesystem::path file = folder.write("large.psd", largePsd());
    Progress progress;
    peakMegabytes();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(openOrRig(file, Pixels::Load, progress));
    state.counters["peak_MB"] = peakMegabytes();
}

void rebuildFace(benchmark::State &state)
{
    const Document &document = demo();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(orThrow(withFace(document, {1.2f, 1.2f, 1.2f})));
}

} // namespace

BENCHMARK(rigLargePsd)->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(rebuildFace)->UseRealTime()->Unit(benchmark::kMillisecond);
