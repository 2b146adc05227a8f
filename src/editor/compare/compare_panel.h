#pragma once

#include "furiko/tuning/comparison.h"
#include "session/task_runner.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QToolButton;

namespace furiko {

class ActionRegistry;
class Session;
class SideBox;
class TakeSelector;

/// Shows what changed between two states of the physics. It also manages the revisions that store such
/// states, and copies the changes as text or exports a clip for a client.
class ComparePanel : public QWidget
{
    Q_OBJECT

public:
    ComparePanel(Session &session, const TakeSelector &takes, ActionRegistry &actions);

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeRevisionButton(const ActionRegistry &actions);
    void saveRevision();
    void refresh();
    void showComparison();
    void copyText();
    void exportClip();

    Session &m_session;
    const TakeSelector &m_takes;
    SideBox *m_a;
    SideBox *m_b;
    QLabel *m_summary;
    QCheckBox *m_showsValues;
    QListWidget *m_list;
    QToolButton *m_copy;
    std::optional<Comparison> m_comparison;
    TaskRunner::Handle m_task;
};

} // namespace furiko
