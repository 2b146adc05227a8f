#pragma once

#include "actions/action_registry.h"
#include "actions/menu_items.h"

#include <QWidget>

class QKeySequenceEdit;
class QLineEdit;
class QTreeWidget;
class QPushButton;

namespace furiko {

class Banner;

/// Lists every action with its shortcuts, and lets the user change them. A change takes effect at once.
class ShortcutPage : public QWidget
{
    Q_OBJECT

public:
    ShortcutPage(ActionRegistry &actions, QList<MenuItem> items);

private:
    const ActionRegistry::Entry *currentEntry() const;
    void assign(const QList<QKeySequence> &keys);
    void resetAll();
    void refresh();

    ActionRegistry &m_actions;
    QList<MenuItem> m_items; ///< Holds one item for each row of the list.
    QLineEdit *m_search;
    QTreeWidget *m_list;
    QKeySequenceEdit *m_keys;
    QPushButton *m_clear;
    QPushButton *m_reset;
    QPushButton *m_resetAll;
    Banner *m_conflict;
};

} // namespace furiko
