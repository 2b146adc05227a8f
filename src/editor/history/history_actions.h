#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

namespace furiko {

/// Undo and Redo, which name their steps.
void addHistoryActions(ActionRegistry &actions, Session &session);

} // namespace furiko
