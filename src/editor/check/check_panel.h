#pragma once

#include "furiko/check/delivery.h"
#include "session/task_runner.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QTreeWidget;

namespace furiko {

class Session;
class TakeSelector;

/// The delivery check. While it is on screen it runs again, on another thread, after each edit.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CheckPanel(Session &session, TakeSelector &takes);

    /// Whether the findings are those of the document as it is now.
    bool isCurrent() const;
    const std::vector<Finding> &findings() const { return m_findings; }
    QSize sizeHint() const override;

signals:
    /// A finding's moment is on the Timeline.
    void timelineWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void start();
    void showFindings(const Document &document, std::vector<Finding> findings);
    void addRow(int index);
    void jumpTo(int index);

    Session &m_session;
    TakeSelector &m_takes;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QSplitter *m_splitter;
    std::optional<Document> m_started;
    std::optional<Document> m_checked;
    std::vector<Finding> m_findings;
    TaskRunner::Handle m_check;
};

} // namespace furiko
