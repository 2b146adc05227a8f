#include "furiko/core/job_runner.h"

#include <algorithm>

namespace furiko {

JobRunner::JobRunner(std::function<void()> wake)
    : m_wake(std::move(wake))
{}

JobRunner::~JobRunner()
{
    for (const Job &job : m_jobs)
        job.progress->cancel();
}

std::shared_ptr<Progress> JobRunner::launch(std::function<Delivery(Progress &)> work)
{
    Job &job = m_jobs.emplace_back();
    const auto run = [this, &job, work = std::move(work)] {
        Delivery delivery = work(*job.progress);
        job.hasEnded = true;
        m_wake();
        return delivery;
    };
    try {
        job.delivery = std::async(std::launch::async, run);
    } catch (const std::system_error &) { // There is no memory for a thread's stack, so it runs here.
        std::promise<Delivery> made;
        made.set_value(run());
        job.delivery = made.get_future();
    }
    return job.progress;
}

void JobRunner::deliver()
{
    // The list is searched again each time, because a delivery may start jobs.
    const auto nextEnded = [this] {
        return std::ranges::find_if(m_jobs, [](const Job &job) { return job.hasEnded.load(); });
    };
    for (auto job = nextEnded(); job != m_jobs.end(); job = nextEnded()) {
        const Delivery delivery = job->delivery.get();
        m_jobs.erase(job);
        delivery();
    }
}

} // namespace furiko
