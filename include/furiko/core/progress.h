#pragma once

#include <atomic>
#include <exception>

namespace furiko {

/// Ends a job whose result nobody wants any more.
struct Cancelled : std::exception {
};

/// Joins a long job, on any threads, to whoever waits for it.
class Progress
{
public:
    /// For the job: how much is done, from 0 to 1. Throws Cancelled.
    void report(double share)
    {
        m_share = share;
        if (m_cancelled)
            throw Cancelled();
    }

    double share() const { return m_share; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace furiko
