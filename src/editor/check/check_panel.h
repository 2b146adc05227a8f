#pragma once

#include "furiko/tuning/delivery.h"

#include <QThreadPool>
#include <QWidget>

class QLabel;
class QSplitter;
class QTreeWidget;

namespace furiko {

struct Context;

/// The delivery check. While it is on screen it runs again, on another thread, after each edit.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CheckPanel(Context &context);
    ~CheckPanel() override;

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
    void applyFix(const Fix &fix);

    Context &m_context;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QSplitter *m_splitter;
    std::optional<Document> m_started;
    std::optional<Document> m_checked;
    std::vector<Finding> m_findings;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QThreadPool m_worker; ///< Last, so that it ends first.
};

} // namespace furiko
