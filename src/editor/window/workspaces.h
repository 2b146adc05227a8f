#pragma once

#include "app/settings.h"

#include <QWidget>

class QDockWidget;
class QMainWindow;
class QTabBar;

namespace furiko {

struct Docks {
    QDockWidget *parameters;
    QDockWidget *physics;
    QDockWidget *history;
    QDockWidget *log;
    QDockWidget *timeline;
    QDockWidget *check;
    QDockWidget *rig;
    QDockWidget *simulation;
    QDockWidget *compare;
    QDockWidget *tracking;

    QList<QDockWidget *> all() const
    {
        return {parameters, physics, history, log, timeline, check, rig, simulation, compare, tracking};
    }
};

/// The tabs that switch between arrangements of the docks, and the + that adds one.
class Workspaces : public QWidget
{
    Q_OBJECT

public:
    Workspaces(QMainWindow &window, Docks docks);

    /// Lays out the current workspace. Until then the docks are left alone.
    void activate();
    /// Takes the current workspace back to its built-in layout.
    void resetLayout();
    void selectNext();
    /// Adds one if there is none.
    void selectRig();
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
    void arrange(const QString &layout);

    QMainWindow &m_window;
    Docks m_docks;
    QTabBar *m_tabs;
    QList<settings::Workspace> m_workspaces;
    bool m_active = false;
    int m_shown = -1; ///< The workspace that the docks are now arranged as.
};

} // namespace furiko
