#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"

#include <future>
#include <list>
#include <memory>

namespace furiko {

/// Runs jobs on other threads, and hands their results back to the thread that owns it. No job waits for
/// another, so a save is never held up by work that was cancelled but has not noticed yet.
class JobRunner
{
public:
    /// `wake` is called on a job's thread when the job ends, and should make the owner call deliver().
    explicit JobRunner(std::function<void()> wake);
    /// Cancels all jobs and waits for them. Nothing more is delivered.
    ~JobRunner();

    /// Starts a job. `work` must own all that it uses. Whatever it throws reaches `done` as a diagnostic.
    template <typename T>
    std::shared_ptr<Progress> start(std::function<Result<T>(Progress &)> work,
                                    std::function<void(Result<T>)> done)
    {
        return launch([work = std::move(work), done = std::move(done)](Progress &progress) -> Delivery {
            const auto result = std::make_shared<Result<T>>(attempt<T>([&] { return work(progress); }));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Calls `done` for each job that has ended.
    void deliver();
    /// Returns whether every job has been delivered.
    bool isIdle() const { return m_jobs.empty(); }

private:
    using Delivery = std::function<void()>;

    struct Job {
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        std::atomic<bool> hasEnded = false;
        std::future<Delivery> delivery;
    };

    std::shared_ptr<Progress> launch(std::function<Delivery(Progress &)> work);

    const std::function<void()> m_wake;
    std::list<Job> m_jobs;
};

} // namespace furiko
