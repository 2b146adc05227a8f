#pragma once

#include "furiko/check/report.h"
#include "session/task_runner.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QSplitter;
class QToolButton;

namespace furiko {

class FindingList;
class Session;
class TakeSelector;

/// Shows the delivery check. While the panel is visible, the check runs on another thread after each edit.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CheckPanel(Session &session, TakeSelector &takes);

    /// Returns whether the findings and their fixes belong to the document as it is now.
    bool isCurrent() const;
    const Findings &findings() const { return m_report.findings; }
    /// Runs the check again on an unchanged document, for example after another Cubism Core was chosen.
    void checkAgain();

    QSize sizeHint() const override;

signals:
    /// This is emitted when the Timeline should be shown, because it displays the moment of a finding.
    void timelineWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void start();
    void tryFixes();
    void showReport();
    void jumpTo(int index);

    Session &m_session;
    TakeSelector &m_takes;
    QLabel *m_summary;
    QCheckBox *m_showIntended;
    QToolButton *m_repair;
    FindingList *m_list;
    QSplitter *m_splitter;
    QBoxLayout *m_header = nullptr;
    std::optional<Document> m_started;
    CheckReport m_report;
    TaskRunner::Handle m_check;
};

} // namespace furiko
