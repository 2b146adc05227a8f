#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

namespace furiko {

/// The actions on sides A and B.
void addCompareActions(ActionRegistry &actions, Session &session);

} // namespace furiko
