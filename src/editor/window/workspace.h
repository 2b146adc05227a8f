#pragma once

#include "actions/action_registry.h"
#include "session/mode.h"

class QDockWidget;
class QMainWindow;

namespace furiko {

class CanvasTool;

struct Docks {
    QDockWidget *parameters, *physics, *history, *log, *timeline, *check, *rig, *simulation, *compare,
        *tracking;
    QDockWidget *groups, *selection, *pieces, *delivery, *motions, *keys;

    /// The first ten have the shortcuts Alt+1 to Alt+0.
    QList<QDockWidget *> all() const
    {
        return {parameters, physics,  history, log,       timeline, check,    rig,     simulation,
                compare,    tracking, groups,  selection, pieces,   delivery, motions, keys};
    }
};

/// Describes one kind of work in the window: its mode, the tools of that mode, its panels, the bar under the
/// stage, the scope of its shortcuts and its page of the manual.
struct Workspace {
    /// Puts a tool on the canvas, to be active in this workspace's mode.
    void addTool(CanvasTool *tool, std::vector<Tool> which = {Tool::Select}) const;
    /// Shows this workspace's panels at their widths, and hides all other docks.
    void arrange(QMainWindow &window, const Docks &docks) const;
    /// Gives the panels at the left and the right their shares of the width.
    void shareWidth(QMainWindow &window) const;
    bool has(const QDockWidget *dock) const
    {
        return left.contains(dock) || right.contains(dock) || dock == below;
    }

    QString id; ///< The user's settings refer to the workspace by this id.
    QString title;
    QList<QDockWidget *> left;  ///< These panels are tabs.
    QList<QDockWidget *> right; ///< These panels are one above the other.
    int leftPercent = 0, rightPercent = 0;
    QWidget *bar = nullptr;
    Mode mode = Mode::Play;
    ShortcutScope shortcuts = ShortcutScope::Everywhere;
    QString manualPage;
    QDockWidget *below = nullptr; ///< This panel is under the stage.
};

} // namespace furiko
