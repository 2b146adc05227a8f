#include "furiko/core/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#ifdef FURIKO_RACES
#include <sanitizer/tsan_interface.h>
#endif

#include <algorithm>
#include <memory>
#include <vector>

namespace furiko {

namespace {

void runInParallel(int count, const std::function<void(int, int)> &work)
{
    // Isolated, so that a thread which waits inside one call of `work` does not take up another.
    // The context is its own too, or an exception in an outer loop would end this one early, and silently.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            0, count, [&](int index) { work(index, tbb::this_task_arena::current_thread_index()); }, context);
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
    using AtExit = std::unique_ptr<long, std::function<void(long *)>>; // Also when `work` throws.
    const AtExit join(orders.data(), [&](long *) {
        std::ranges::for_each(orders, [](long &order) { __tsan_acquire(&order); });
    });
    __tsan_release(&orders.back());
    runInParallel(count, [&](int index, int worker) {
        __tsan_acquire(&orders.back());
        __tsan_acquire(&orders[worker]);
        const AtExit leave(&orders[worker], __tsan_release);
        work(index, worker);
    });
#else
    runInParallel(count, work);
#endif
}

} // namespace furiko
