#pragma once

#include "window/workspace.h"

namespace furiko {

class Checker;
class Session;
class Workspaces;

/// Adds the actions that are about the window itself: its panels, its workspaces, its theme and About.
void addWindowActions(ActionRegistry &actions, QMainWindow &window, const Docks &docks,
                      Workspaces &workspaces);

/// Adds the submenus that panels show too. They stay empty until fillMenuBar().
void addSharedMenus(ActionRegistry &actions);

/// Builds the menus and the bar under them from actions that have all been added.
void fillMenuBar(QMainWindow &window, const ActionRegistry &actions, const Session &session,
                 const Checker &checker, Workspaces &workspaces);

} // namespace furiko
