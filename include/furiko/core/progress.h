#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace furiko {

/// Ends a job whose result nobody wants any more.
struct Cancelled : std::exception {
};

/// Joins a long job, on any threads, to whoever waits for it.
class Progress
{
public:
    /// It is called on the job's threads, perhaps on several at once.
    using Listener = std::function<void(double share)>;

    Progress() = default;
    explicit Progress(Listener listener)
        : m_listener(std::move(listener))
    {}

    /// For the job: how much is done, from 0 to 1. Throws Cancelled.
    void report(double share)
    {
        m_share = share;
        stopIfCancelled();
        if (m_listener)
            m_listener(share);
    }

    /// For a job that cannot tell how far it is. Throws Cancelled.
    void stopIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    double share() const { return m_share; }
    bool isCancelled() const { return m_cancelled; }
    void cancel() { m_cancelled = true; }

private:
    const Listener m_listener;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace furiko
