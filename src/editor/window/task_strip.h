#pragma once

#include "session/task_runner.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace furiko {

/// In the status bar: what Furiko is working on and how far it is, with Cancel. It shows only for long work.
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
