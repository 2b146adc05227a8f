#pragma once

#include <QList>
#include <QString>

class QAction;
class QMainWindow;

namespace furiko {

/// Describes an action and its place in the menus.
struct MenuItem {
    QAction *action = nullptr;
    QString name;
    QString menu; ///< This is the path of the menu, such as "Rig ▸ Mesh Density".
    bool isAvailable = false;

    /// Returns whether each word of the search occurs in the item's name or in its menu path.
    bool matches(const QString &search) const;
};

/// Returns the items of the menu bar in the order of the menus, and then the window's own actions, which are
/// in no menu. Each action is listed once.
QList<MenuItem> menuItemsOf(const QMainWindow &window);

} // namespace furiko
