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
    window.addDockWidget(Qt::RightDockWidgetArea, docks.parameters);
    window.splitDockWidget(docks.parameters, docks.physics, Qt::Horizontal);
    window.tabifyDockWidget(docks.parameters, docks.check);
    window.tabifyDockWidget(docks.parameters, docks.compare);
    window.tabifyDockWidget(docks.parameters, docks.tracking);
    window.addDockWidget(Qt::BottomDockWidgetArea, docks.timeline);
    window.splitDockWidget(docks.timeline, docks.history, Qt::Horizontal);
    window.tabifyDockWidget(docks.history, docks.log);

    window.tabifyDockWidget(docks.physics, docks.simulation);
    window.addDockWidget(Qt::LeftDockWidgetArea, docks.rig);

    for (QDockWidget *dock : docks.all())
        dock->hide();
    const bool isWide = window.width() >= fieldWidth(240);
    QList<QDockWidget *> sized;
    QList<int> widths;
    for (const Panel &panel : panels) {
        panel.dock->show();
        if (panel.percent > 0) {
            sized << panel.dock;
            widths << window.width() * (isWide ? panel.widePercent : panel.percent) / 100;
        }
    }
    window.resizeDocks(sized, widths, Qt::Horizontal);
}

} // namespace furiko
