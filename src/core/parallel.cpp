#include "furiko/core/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#ifdef FURIKO_RACES
#include <sanitizer/tsan_interface.h>
#endif

#include <vector>

namespace furiko {

namespace {

void runInParallel(int count, const std::function<void(int, int)> &work)
{
    // Isolated, so that a thread which waits inside one call of `work` does not take up another.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(0, count,
                          [&](int index) { work(index, tbb::this_task_arena::current_thread_index()); });
    });
}

} // namespace

int workerCount()
{
    return tbb::this_task_arena::max_concurrency();
}

void forEachInParallel(int count, const std::function<void(int, int)> &work)
{
#ifdef FURIKO_RACES
    // ThreadSanitizer cannot see into oneTBB, so it is told the order that this function promises, and no
    // more: each call comes after the start, after the worker's last call, and before the end.
    std::vector<long> orders(workerCount() + 1);
    __tsan_release(&orders.back());
    runInParallel(count, [&](int index, int worker) {
        __tsan_acquire(&orders.back());
        __tsan_acquire(&orders[worker]);
        work(index, worker);
        __tsan_release(&orders[worker]);
    });
    for (long &order : orders)
        __tsan_acquire(&order);
#else
    runInParallel(count, work);
#endif
}

} // namespace furiko
