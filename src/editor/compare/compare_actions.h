#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

namespace furiko {

/// Adds the actions that work on sides A and B of a comparison.
void addCompareActions(ActionRegistry &actions, Session &session);

} // namespace furiko
