#pragma once

#include "actions/action_registry.h"
#include "session/session.h"
#include "window/workspaces.h"

class QMainWindow;

namespace furiko {

/// Adds the actions for the window's docks and appearance, the command finder and the shortcut dialog.
void addWindowActions(ActionRegistry &actions, QMainWindow &window, const Docks &docks,
                      Workspaces &workspaces);

/// Lays the registry's actions out in the menus and the tool bar. `workspaces` goes into the tool bar.
void fillMenuBar(QMainWindow &window, const ActionRegistry &actions, const Session &session,
                 QWidget *workspaces);

} // namespace furiko
