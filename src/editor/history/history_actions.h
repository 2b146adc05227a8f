#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

namespace furiko {

/// Adds the actions Undo and Redo, whose captions name the step that they apply to.
void addHistoryActions(ActionRegistry &actions, Session &session);

} // namespace furiko
