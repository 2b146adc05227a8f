#pragma once

#include "furiko/document/delivery.h"
#include "furiko/storage/delivery_list.h"
#include "session/task_runner.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace furiko {

class Session;

/// Lists the files that lie with the model, with a tick for each that is delivered. It reads them whenever it
/// is shown.
class FileList : public QWidget
{
    Q_OBJECT

public:
    explicit FileList(Session &session);

    /// Returns the ticks that differ from the document's, as the command that chooses files takes them.
    FileChoices changes() const;

signals:
    void ticked();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void list();
    void showFiles(const FileChoices &ticks);
    void showTotals();

    Session &m_session;
    std::vector<ListedFile> m_files;
    std::vector<QTreeWidgetItem *> m_rows; ///< There is one for each of the files.
    QTreeWidget *m_table;
    QLabel *m_totals;
    TaskRunner::Handle m_task;
};

} // namespace furiko
