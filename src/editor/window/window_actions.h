#pragma once

#include "actions/action_registry.h"
#include "window/workspaces.h"

namespace furiko {

/// The actions on the window itself: its docks, its looks, and finding and rebinding all the others.
void addWindowActions(ActionRegistry &actions, QMainWindow &window, const Docks &docks,
                      Workspaces &workspaces);

} // namespace furiko
