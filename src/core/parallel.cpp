#include "furiko/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace furiko {

int workerCount()
{
    static const int count = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 16);
    return count;
}

void forEachInParallel(int count, const std::function<void(int, int)> &work)
{
    std::atomic<int> next = 0;
    const auto drain = [&](int worker) {
        try {
            for (int index = next++; index < count; index = next++)
                work(index, worker);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers; // Their destructors wait, should this thread throw.
    for (int worker = 1; worker < std::min(count, workerCount()); ++worker)
        helpers.push_back(std::async(std::launch::async, drain, worker));
    drain(0);
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace furiko
