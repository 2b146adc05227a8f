#pragma once

#include "actions/action_registry.h"
#include "session/mode.h"

class QDockWidget;
class QMainWindow;

namespace furiko {

class CanvasTool;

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

/// One kind of work in the window. It has a mode, the tools of that mode, its panels and the scope of its
/// shortcuts.
struct Workspace {
    struct Panel {
        QDockWidget *dock;
        int percent = 0;           ///< This is its share of the window's width, or 0 for any.
        int widePercent = percent; ///< It gets this share in a window that is wide enough for three columns.
    };

    /// Puts a tool on the canvas, to be active in this workspace's mode.
    void addTool(CanvasTool *tool, std::vector<Tool> which = {Tool::Select}) const;
    /// Shows its panels, at their widths, and hides all others.
    void arrange(QMainWindow &window, const Docks &docks) const;

    QString id; ///< The user's settings store this.
    QString title;
    QList<Panel> panels;
    Mode mode = Mode::Play;
    ShortcutScope shortcuts = ShortcutScope::Physics;
};

} // namespace furiko
