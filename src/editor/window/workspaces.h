#pragma once

#include "app/settings.h"
#include "window/workspace.h"

#include <QWidget>

class QTabBar;

namespace furiko {

/// The tabs that switch between arrangements of the docks, and the + that adds one.
class Workspaces : public QWidget
{
    Q_OBJECT

public:
    /// `kinds` are the built-in workspaces, of which each tab is one. The first is the default.
    Workspaces(QMainWindow &window, Docks docks, QList<Workspace> kinds);

    const Workspace &current() const;

    /// Lays out the current workspace. Until then the docks are left alone.
    void activate();
    /// Takes the current workspace back to its built-in layout.
    void resetLayout();
    void selectNext();
    /// Goes to a tab of that kind, and adds one if there is none.
    void select(const QString &id);
    /// Remembers all workspaces for the next start.
    void store();

signals:
    /// The docks have been laid out as another workspace.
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
    int m_shown = -1; ///< The workspace that the docks are now arranged as.
};

} // namespace furiko
