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

/// Describes one kind of work in the window: its mode, the tools of that mode, its panels and the scope of
/// its shortcuts.
struct Workspace {
    struct Panel {
        QDockWidget *dock;
        int percent = 0;           ///< This is the panel's share of the window's width, or 0 for any width.
        int widePercent = percent; ///< This share applies in a window wide enough for three columns.
    };

    /// Puts a tool on the canvas, to be active in this workspace's mode.
    void addTool(CanvasTool *tool, std::vector<Tool> which = {Tool::Select}) const;
    /// Shows this workspace's panels at their widths, and hides all other docks.
    void arrange(QMainWindow &window, const Docks &docks) const;

    QString id; ///< The user's settings refer to the workspace by this id.
    QString title;
    QList<Panel> panels;
    Mode mode = Mode::Play;
    ShortcutScope shortcuts = ShortcutScope::Physics;
};

} // namespace furiko
