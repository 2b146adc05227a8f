#pragma once

#include "furiko/storage/delivery_list.h"

#include <QDialog>

class QLabel;
class QTreeWidgetItem;

namespace furiko {

/// Lists the files that lie with a model, with a tick for each that is delivered.
class DeliveryDialog : public QDialog
{
    Q_OBJECT

public:
    /// `action` is the caption of the button that accepts.
    DeliveryDialog(std::vector<ListedFile> files, const QString &action, QWidget *parent);

    /// Returns the ticks that were changed, as the command that chooses files takes them.
    FileChoices changes() const;

private:
    void showTotals();

    const std::vector<ListedFile> m_files;
    std::vector<QTreeWidgetItem *> m_rows; ///< There is one for each of the files.
    QLabel *m_totals;
};

} // namespace furiko
