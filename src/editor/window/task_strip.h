#pragma once

#include "session/task_runner.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace furiko {

/// Shows the running task, its progress and Cancel in the status bar. It appears only for long tasks.
class TaskStrip : public QWidget
{
    Q_OBJECT

public:
    explicit TaskStrip(TaskRunner &tasks);

private:
    void follow();
    void showProgress();

    TaskRunner &m_tasks;
    QLabel *m_label;
    QProgressBar *m_bar;
    QTimer m_timer;
};

} // namespace furiko
