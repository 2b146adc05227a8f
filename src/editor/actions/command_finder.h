#pragma once

#include "actions/menu_items.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace furiko {

/// Finds any item of the menus by a few letters, and runs it.
class CommandFinder : public QDialog
{
    Q_OBJECT

public:
    CommandFinder(QList<MenuItem> items, QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void list();
    void runCurrent();

    const QList<MenuItem> m_items;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    QWidget *m_nothing;
};

} // namespace furiko
