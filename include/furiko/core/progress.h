#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace furiko {

/// This exception ends a job whose result is no longer wanted.
struct Cancelled : std::exception {
};

/// Carries progress and cancellation between a long job, on any threads, and the code that waits for it.
class Progress
{
public:
    /// The listener is called on the job's threads, perhaps on several at once.
    using Listener = std::function<void(double share)>;

    Progress() = default;
    explicit Progress(Listener listener)
        : m_listener(std::move(listener))
    {}

    /// Reports how much of the job is done, from 0 to 1. Throws Cancelled.
    void report(double share)
    {
        m_share = share;
        stopIfCancelled();
        if (m_listener)
            m_listener(share);
    }

    /// Throws Cancelled if the job was cancelled. A job that cannot measure its progress calls this.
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
