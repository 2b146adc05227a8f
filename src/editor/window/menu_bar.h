#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

class QMainWindow;

namespace furiko {

/// Lays the registry's actions out in the menus and the tool bar. `workspaces` goes into the tool bar.
void fillMenuBar(QMainWindow &window, const ActionRegistry &actions, const Session &session,
                 QWidget *workspaces);

} // namespace furiko
