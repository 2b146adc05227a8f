#pragma once

#include "app/settings.h"
#include "window/workspace.h"

#include <QWidget>

class QMenu;
class QTabBar;

namespace furiko {

/// Shows the tabs that switch between workspaces. The built-in ones come first and cannot be closed, and +
/// adds a layout of the user's own, whose panels can be moved.
class Workspaces : public QWidget
{
    Q_OBJECT

public:
    Workspaces(QMainWindow &window, Docks docks, QList<Workspace> builtIn);

    /// Returns the built-in workspace that the current tab is or is based on.
    const Workspace &current() const;

    /// Lays out the current workspace. Until then the docks are left alone.
    void activate();
    /// Takes the current workspace back to its built-in layout.
    void resetLayout();
    void selectNext();
    void select(const QString &id);
    /// Goes to the workspace that has this mode, unless the current one has it.
    void followMode(Mode mode);
    /// Brings a panel into view: here if this layout has it, and else in its built-in workspace if it has
    /// one.
    void reveal(QDockWidget *dock);
    /// Hides all panels, or brings back those that were hidden so.
    void togglePanels();
    /// Remembers all workspaces for the next start.
    void store();

signals:
    /// This is emitted when the docks have been laid out for another workspace.
    void shown();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void keepStageWide();
    QMenu *makeMenu();
    void adoptEarlierLayouts();
    void add(const settings::Workspace &tab);
    void rename(int index);
    void remove(int index);
    void showCurrent();
    void keepShown();
    const Workspace &kindOf(const settings::Workspace &tab) const;

    QMainWindow &m_window;
    Docks m_docks;
    QList<Workspace> m_kinds;
    QTabBar *m_tabs;
    QList<settings::Workspace> m_layouts; ///< There is one for each tab.
    QList<settings::Workspace> m_earlier; ///< A release without built-in tabs stored these.
    QSet<int> m_fitted;                   ///< These tabs have been shown since the window last shrank.
    QByteArray m_withPanels;              ///< While all panels are hidden, this holds the layout with them.
    bool m_active = false;
    int m_shown = -1; ///< This is the index of the tab that the docks are now arranged for.
};

} // namespace furiko
