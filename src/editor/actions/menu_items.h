#pragma once

#include <QList>
#include <QString>

class QAction;
class QMenuBar;

namespace furiko {

/// An action where the menus have it.
struct MenuItem {
    QAction *action = nullptr;
    QString name;
    QString menu; ///< "Rig ▸ Mesh Density"
    bool isAvailable = false;

    /// Whether each word of the search is somewhere in its name or its menu.
    bool matches(const QString &search) const;
};

/// In the order of the menus, and each action once.
QList<MenuItem> menuItemsOf(const QMenuBar &bar);

} // namespace furiko
