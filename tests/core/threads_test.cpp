#include "furiko/core/job_runner.h"
#include "furiko/core/parallel.h"
#include "support/catch.h"

#include <atomic>
#include <numeric>
#include <semaphore>
#include <thread>

using namespace furiko;
using namespace furiko::test;

namespace {

struct Jobs {
    void deliverAll()
    {
        while (!runner.isIdle()) {
            ended.acquire();
            runner.deliver();
        }
    }

    Result<int> resultOf(const std::function<Result<int>(Progress &)> &work)
    {
        Result<int> result;
        runner.start<int>(work, [&](const Result<int> &given) { result = given; });
        deliverAll();
        return result;
    }

    std::counting_semaphore<> ended{0};
    JobRunner runner{[this] { ended.release(); }};
};

[[noreturn]] Result<int> workUntilCancelled(Progress &progress)
{
    while (true)
        progress.report(0.5);
}

} // namespace

TEST_CASE_METHOD(Jobs, "a job runs on another thread, and its result comes to this one", "[threads]")
{
    std::vector<std::thread::id> workers(20);
    std::vector<std::thread::id> receivers;
    for (std::thread::id &worker : workers) {
        runner.start<std::thread::id>([](Progress &) { return std::this_thread::get_id(); },
                                      [&](const Result<std::thread::id> &id) {
                                          worker = id.value();
                                          receivers.push_back(std::this_thread::get_id());
                                      });
    }
    deliverAll();
    CHECK(std::ranges::count(workers, std::this_thread::get_id()) == 0);
    CHECK(std::ranges::count(receivers, std::this_thread::get_id()) == 20);
}

TEST_CASE_METHOD(Jobs, "whatever a job throws is a plain message", "[threads]")
{
    CHECK_THAT(refusalOf(resultOf([](Progress &) -> int { throw std::bad_alloc(); })),
               Says("not enough memory"));
    CHECK_THAT(refusalOf(resultOf([](Progress &) -> int { throw std::logic_error("oops"); })), Says("oops"));
    CHECK_FALSE(resultOf([](Progress &) -> int { throw 3; }));
    CHECK_THAT(refusalOf(resultOf([](Progress &) {
                   forEachInParallel(100, [](int index, int) {
                       if (index == 70)
                           throw std::bad_alloc();
                   });
                   return 0;
               })),
               Says("not enough memory"));
    CHECK(resultOf([](Progress &) { return 7; }).value() == 7);
}

TEST_CASE_METHOD(Jobs, "a job can be cancelled, holds up no other, and ends with the runner", "[threads]")
{
    std::string heard;
    const auto endless =
        runner.start<int>(workUntilCancelled, [&](const Result<int> &result) { heard = refusalOf(result); });
    runner.start<int>([](Progress &) { return 1; }, [&](const Result<int> &) { endless->cancel(); });
    deliverAll();
    CHECK(heard == "it was cancelled");

    runner.start<int>(workUntilCancelled,
                      [](const Result<int> &) { FAIL("delivered after the runner's end"); });
}

TEST_CASE_METHOD(Jobs, "parallel work does each index once, also when nested and in several jobs",
                 "[threads]")
{
    constexpr int side = 60;
    const auto sumUp = [](Progress &) {
        std::vector<int> outerSums(workerCount()); // Not atomic, as no two calls at once have one worker.
        forEachInParallel(side, [&](int row, int outer) {
            std::vector<int> sums(workerCount());
            forEachInParallel(side, [&](int column, int inner) { sums.at(inner) += row * side + column; });
            outerSums.at(outer) += std::reduce(sums.begin(), sums.end());
        });
        return std::reduce(outerSums.begin(), outerSums.end());
    };
    std::vector<int> results;
    for (int job = 0; job < 8; ++job)
        runner.start<int>(sumUp, [&](const Result<int> &sum) { results.push_back(sum.value()); });
    deliverAll();
    CHECK(results == std::vector(8, side * side * (side * side - 1) / 2));
}

TEST_CASE("an inner loop does all its work, though the outer one has failed meanwhile")
{
    std::atomic<int> cutShort = 0;
    const auto work = [&](int outer, int) {
        if (outer == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            throw std::runtime_error("cancelled");
        }
        std::atomic<int> done = 0;
        forEachInParallel(100, [&](int, int) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            ++done;
        });
        cutShort += done < 100 ? 1 : 0;
    };
    CHECK_THROWS_WITH(forEachInParallel(2, work), "cancelled");
    CHECK(cutShort.load() == 0);
}
