#include "window/earlier_layouts.h"

#include "window/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>
#include <map>
#include <span>

namespace furiko {

std::optional<settings::Workspace> convertedLayout(const settings::Workspace &earlier, const Workspace &kind,
                                                   QMainWindow &window, const Docks &docks)
{
    using Places = std::map<QDockWidget *, Qt::DockWidgetArea>;
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea, right = Qt::RightDockWidgetArea;
    const std::map<QString, Places> asMade{{"physics", {{docks.parameters, right}, {docks.physics, right}}},
                                           {"rig", {{docks.rig, left}, {docks.parameters, right}}},
                                           {"simulation", {{docks.simulation, right}}}};
    // Each of these panels was split in two.
    const std::array halves{std::pair(docks.physics, docks.groups), std::pair(docks.rig, docks.selection),
                            std::pair(docks.simulation, docks.pieces),
                            std::pair(docks.check, docks.delivery)};

    kind.arrange(window, docks);
    const bool isRestored = window.restoreState(earlier.docks);
    Places places; // Those layouts knew only the docks before Groups.
    for (QDockWidget *dock : docks.all().first(docks.all().indexOf(docks.groups))) {
        if (!dock->isHidden())
            places[dock] = dock->isFloating() ? Qt::NoDockWidgetArea : window.dockWidgetArea(dock);
    }
    const auto made = asMade.find(earlier.layout);
    if (earlier.name.isEmpty() && made != asMade.end() && (!isRestored || places == made->second))
        return std::nullopt;

    for (const auto &[whole, half] : isRestored ? std::span(halves) : std::span(halves).first(0)) {
        window.removeDockWidget(half);
        window.addDockWidget(whole == docks.rig ? right : left, half, Qt::Vertical);
        half->setVisible(!whole->isHidden() && half != docks.delivery);
    }
    const QString name = !earlier.name.isEmpty()       ? earlier.name
                         : earlier.layout == u"tuning" ? Workspaces::tr("Tuning")
                         : earlier.layout == u"review" ? Workspaces::tr("Review")
                                                       : Workspaces::tr("%1, as it was").arg(kind.title);
    return settings::Workspace{name, kind.id, window.saveState(layoutVersion)};
}

} // namespace furiko
