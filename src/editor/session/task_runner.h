#pragma once

#include "furiko/core/job_runner.h"

#include <QObject>
#include <QPointer>

#include <memory>
#include <vector>

namespace furiko {

/// All of the window's work on other threads. The window never waits for it: a result comes by a call on the
/// window's own thread.
class TaskRunner : public QObject
{
    Q_OBJECT

public:
    enum class Cancelling {
        AtOnce,      ///< The result is not wanted any more, so nobody waits for the work to notice.
        WhenNoticed, ///< It writes, so what came of it must be heard.
    };

    struct Task {
        QString label; ///< One that has a label is shown with its progress, and the user can cancel it.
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

    /// Does nothing for one that has ended.
    void cancel(const Handle &handle);

    /// The oldest that has a label.
    Handle shown() const;
    bool isIdle() const { return m_tasks.empty(); }

signals:
    void changed();

private:
    /// Whether it was still there.
    bool remove(const Handle &handle);

    std::vector<std::shared_ptr<Task>> m_tasks;
    JobRunner m_jobs; ///< Last, so that its threads end first.
};

} // namespace furiko
