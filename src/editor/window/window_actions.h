#pragma once

#include "actions/action_registry.h"
#include "window/workspaces.h"

namespace furiko {

/// Adds the actions for the window's docks and appearance, the command finder and the shortcut dialog.
void addWindowActions(ActionRegistry &actions, QMainWindow &window, const Docks &docks,
                      Workspaces &workspaces);

} // namespace furiko
