#pragma once

#include "furiko/tuning/comparison.h"
#include "session/task_runner.h"

#include <QWidget>

class QToolButton;
class QTreeWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// Tells what has changed since a version: a line for each part, which unfolds into its groups and their
/// numbers.
class ChangesPanel : public QWidget
{
    Q_OBJECT

public:
    ChangesPanel(Session &session, const ActionRegistry &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showComparison(const Comparison &comparison);
    /// Copies the lines that are unfolded.
    void copyText();

    Session &m_session;
    QTreeWidget *m_list;
    QToolButton *m_copy;
    TaskRunner::Handle m_task;
};

} // namespace furiko
