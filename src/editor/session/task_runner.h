#pragma once

#include "furiko/core/job_runner.h"

#include <QObject>
#include <QPointer>

#include <memory>
#include <vector>

namespace furiko {

/// Runs all of the window's background work on other threads. The window never waits for a task: each result
/// is delivered by a call on the window's own thread.
class TaskRunner : public QObject
{
    Q_OBJECT

public:
    enum class Cancelling {
        AtOnce,      ///< The task ends at once, without waiting for the work to stop.
        WhenNoticed, ///< The task ends when the work stops, because its writes must be reported.
    };

    struct Task {
        QString label; ///< A task with a label is shown with its progress, and the user can cancel it.
        Cancelling cancelling = Cancelling::AtOnce;
        std::shared_ptr<Progress> progress;
        std::function<void()> tellCancelled;
    };
    using Handle = std::weak_ptr<Task>;

    TaskRunner();

    /// `work` must own all that it uses. `done` is called once, unless `receiver` is gone by then; whatever
    /// `work` throws reaches it as a diagnostic, and so does a cancellation.
    template <typename T>
    Handle start(QObject *receiver, const QString &label, std::function<Result<T>(Progress &)> work,
                 std::function<void(Result<T>)> done, Cancelling cancelling = Cancelling::AtOnce)
    {
        const auto tell = [alive = QPointer(receiver), done = std::move(done)](Result<T> result) {
            if (alive)
                done(std::move(result));
        };
        const auto task = std::make_shared<Task>(
            Task{label, cancelling, nullptr, [tell] { tell(refuse(cancelledByUser)); }});
        task->progress =
            m_jobs.start<T>(std::move(work), [this, tell, handle = Handle(task)](Result<T> result) {
                if (remove(handle))
                    tell(std::move(result));
            });
        m_tasks.push_back(task);
        emit changed();
        return task;
    }

    /// Cancels a task. It does nothing if the task has already ended.
    void cancel(const Handle &handle);

    /// Returns the oldest task that has a label, or an empty handle if there is none.
    Handle shown() const;
    bool isIdle() const { return m_tasks.empty(); }

signals:
    void changed();

private:
    /// Removes a task from the list, and returns whether the task was still listed.
    bool remove(const Handle &handle);

    std::vector<std::shared_ptr<Task>> m_tasks;
    JobRunner m_jobs; ///< This member is declared last, so that its threads end first.
};

} // namespace furiko
