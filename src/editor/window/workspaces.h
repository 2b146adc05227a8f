#pragma once

#include "app/settings.h"
#include "window/workspace.h"

#include <QWidget>

class QTabBar;

namespace furiko {

/// Shows the tabs that switch between arrangements of the docks, and the + button that adds a tab.
class Workspaces : public QWidget
{
    Q_OBJECT

public:
    /// `kinds` lists the built-in workspaces. Each tab is based on one of them, and the first is the default.
    Workspaces(QMainWindow &window, Docks docks, QList<Workspace> kinds);

    const Workspace &current() const;

    /// Lays out the current workspace. Until then the docks are left alone.
    void activate();
    /// Takes the current workspace back to its built-in layout.
    void resetLayout();
    void selectNext();
    /// Switches to a tab that is based on the built-in workspace `id`, and adds such a tab if there is none.
    void select(const QString &id);
    /// Remembers all workspaces for the next start.
    void store();

signals:
    /// This is emitted when the docks have been laid out for another workspace.
    void shown();

private:
    void add(const settings::Workspace &workspace);
    void rename(int index);
    void remove(int index);
    void showCurrent();
    void keepShown();
    const Workspace &kindOf(const settings::Workspace &tab) const;
    QString captionOf(const settings::Workspace &tab) const;

    QMainWindow &m_window;
    Docks m_docks;
    QList<Workspace> m_kinds;
    QTabBar *m_tabs;
    QList<settings::Workspace> m_workspaces;
    bool m_active = false;
    int m_shown = -1; ///< This is the index of the workspace that the docks are now arranged for.
};

} // namespace furiko
