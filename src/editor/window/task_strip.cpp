#include "window/task_strip.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace furiko {

namespace {

constexpr int patienceMs = 300; // Work that is done sooner would only make it flicker.
constexpr int refreshMs = 100;

} // namespace

TaskStrip::TaskStrip(TaskRunner &tasks)
    : m_tasks(tasks)
    , m_label(plainLabel())
    , m_bar(new QProgressBar)
{
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(fieldWidth(22), 8);
    QToolButton *cancel = textButton(tr("Cancel"), "close");
    setLayout(rowOf({m_label, m_bar, cancel}, 8));
    hide();

    connect(cancel, &QToolButton::clicked, this, [this] { m_tasks.cancel(m_tasks.shown()); });
    connect(&tasks, &TaskRunner::changed, this, &TaskStrip::follow);
    m_timer.callOnTimeout(this, &TaskStrip::showProgress);
}

void TaskStrip::follow()
{
    if (m_tasks.shown().expired()) {
        m_timer.stop();
        hide();
    } else if (!m_timer.isActive()) {
        m_timer.start(patienceMs);
    }
}

void TaskStrip::showProgress()
{
    const std::shared_ptr<TaskRunner::Task> task = m_tasks.shown().lock();
    m_label->setText(task->label);
    m_bar->setMaximum(task->progress->share() > 0 ? 100 : 0); // With none it shows only that it is busy.
    m_bar->setValue(qRound(task->progress->share() * 100));
    m_timer.start(refreshMs);
    show();
}

} // namespace furiko
