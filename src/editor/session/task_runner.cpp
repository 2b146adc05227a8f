#include "session/task_runner.h"

#include <algorithm>

namespace furiko {

TaskRunner::TaskRunner()
    : m_jobs([this] { QMetaObject::invokeMethod(this, [this] { m_jobs.deliver(); }, Qt::QueuedConnection); })
{}

void TaskRunner::cancel(const Handle &handle)
{
    const std::shared_ptr<Task> task = handle.lock();
    if (!task)
        return;
    task->progress->cancel();
    if (task->cancelling == Cancelling::AtOnce && remove(handle))
        task->tellCancelled();
}

TaskRunner::Handle TaskRunner::shown() const
{
    const auto found = std::ranges::find_if(m_tasks, [](const auto &task) { return !task->label.isEmpty(); });
    return found == m_tasks.end() ? Handle() : *found;
}

bool TaskRunner::remove(const Handle &handle)
{
    if (std::erase(m_tasks, handle.lock()) == 0)
        return false;
    emit changed();
    return true;
}

} // namespace furiko
