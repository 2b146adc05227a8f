#pragma once

#include "furiko/commands/command.h"
#include "session/task_runner.h"

#include <deque>

namespace furiko {

using OnDone = std::function<void(const Outcome &)>;
using OnRefused = std::function<void(const Diagnostic &)>;

/// Wraps what is to happen once the command C is done. `then` may be null, or take nothing, the Outcome, the
/// command's report, or the report and the Outcome.
template <typename C, typename Then>
OnDone onDone(Then then)
{
    if constexpr (std::convertible_to<Then, OnDone>) {
        return then;
    } else {
        return [then = std::move(then)](const Outcome &outcome) {
            if constexpr (std::invocable<Then>)
                then();
            else if constexpr (std::invocable<Then, ReportOf<C>>)
                then(std::any_cast<const ReportOf<C> &>(outcome.report));
            else
                then(std::any_cast<const ReportOf<C> &>(outcome.report), outcome);
        };
    }
}

/// Holds a command that the user has asked for, with the callbacks for its success and its refusal.
struct QueuedRequest {
    Request request;
    OnDone done;
    OnRefused refused;
};

/// Runs the window's commands in the order in which they were asked for: quick ones on the spot, and slow
/// ones through the runner. Everything waits for earlier edits, and a write also for earlier writes.
class CommandQueue : public QObject
{
    Q_OBJECT

public:
    using Finish = std::function<void(const QueuedRequest &, const Result<Outcome> &, const Document &from)>;

    CommandQueue(TaskRunner &tasks, std::function<Snapshot()> snapshot, Finish finish);

    /// `seen` is the document that the user saw when they asked.
    void add(QueuedRequest queued, const Document &seen);
    void cancelEdits();

    bool isEditing() const { return m_edit.has_value(); }
    bool isIdle() const { return m_waiting.empty() && !m_edit && !m_write; }

signals:
    void becameIdle();

private:
    struct Waiting {
        QueuedRequest queued;
        Document seen;
        bool isOvertaken = false;
    };

    void startWhatCan();
    void start(const Waiting &waiting);

    TaskRunner &m_tasks;
    const std::function<Snapshot()> m_snapshot;
    const Finish m_finish;
    std::deque<Waiting> m_waiting;
    std::optional<TaskRunner::Handle> m_edit, m_write; ///< These are the running edit and the running write.
};

} // namespace furiko
