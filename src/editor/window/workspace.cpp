#include "window/workspace.h"

#include "preview/canvas_tool.h"
#include "widgets/controls.h"

#include <QDockWidget>
#include <QMainWindow>

namespace furiko {

void Workspace::addTool(CanvasTool *tool, std::vector<Tool> which) const
{
    tool->useIn(mode, std::move(which));
}

void Workspace::arrange(QMainWindow &window, const Docks &docks) const
{
    for (QDockWidget *dock : docks.all()) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    // Any other panel that the user asks for becomes a tab at the left, so that the stage keeps its size.
    const QList low{docks.timeline, docks.history, docks.log, docks.keys};
    window.addDockWidget(Qt::LeftDockWidgetArea, left.front());
    for (QDockWidget *dock : left.mid(1))
        window.tabifyDockWidget(left.front(), dock);
    for (QDockWidget *dock : docks.all()) {
        if (!has(dock) && !low.contains(dock))
            window.tabifyDockWidget(left.front(), dock);
    }
    for (QDockWidget *dock : right)
        window.addDockWidget(Qt::RightDockWidgetArea, dock, Qt::Vertical);
    window.addDockWidget(Qt::BottomDockWidgetArea, docks.keys);
    window.splitDockWidget(docks.keys, docks.timeline, Qt::Horizontal);
    window.splitDockWidget(docks.timeline, docks.history, Qt::Horizontal);
    window.tabifyDockWidget(docks.history, docks.log);
    for (QDockWidget *dock : docks.all())
        dock->setVisible(has(dock));
    left.front()->raise();
    shareWidth(window);
    if (below)
        window.resizeDocks({below}, {window.height() * 35 / 100}, Qt::Vertical);
    window.resizeDocks(right, QList<int>(right.size(), window.height() / static_cast<int>(right.size())),
                       Qt::Vertical);
}

void Workspace::shareWidth(QMainWindow &window) const
{
    const auto widthFor = [&](int percent, int digits) {
        return std::max(window.width() * percent / 100, fieldWidth(digits));
    };
    window.resizeDocks({left.front(), right.front()},
                       {widthFor(leftPercent, 34), widthFor(rightPercent, 2 * rightPercent)}, Qt::Horizontal);
}

} // namespace furiko
