#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/history.h"
#include "furiko/storage/open.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>

using namespace furiko;
using namespace furiko::test;

namespace {

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// A thousand slider moves, each on as many groups as the second argument says.
void thousandUndoSteps(benchmark::State &state)
{
    const Document hundred = openFile(dataFile("traces/large/100-groups/rig.physics3.json")).document;
    const Document document = multiplied(hundred, static_cast<int>(state.range(0)) / 100);
    for ([[maybe_unused]] auto iteration : state) {
        const double before = heapMegabytes();
        History history(document);
        for (int step = 0; step < 1000; ++step) {
            std::vector<GroupKey> keys(state.range(1));
            for (int i = 0; i < std::ssize(keys); ++i)
                keys[i] = document.groups[(step + i) % document.groupCount()]->key;
            history.commit("Change Mobility", orThrow(editGroups(history.current(), keys, [&](Group group) {
                               return setSegmentValue(std::move(group), {}, SegmentField::Mobility,
                                                      static_cast<float>(step) / 2000);
                           })));
        }
        state.counters["heap_MB"] = heapMegabytes() - before;
    }
}

} // namespace

BENCHMARK(thousandUndoSteps)->Args({100, 1})->Args({1000, 1})->Args({100, 10})->Unit(benchmark::kMillisecond);

#endif
