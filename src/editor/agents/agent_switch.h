#pragma once

#include "actions/action_registry.h"
#include "agents/agent_server.h"

namespace furiko {

/// Adds the action that allows agents, and returns a status bar label that shows whether they are allowed.
QWidget *makeAgentSwitch(AgentServer &server, ActionRegistry &actions);

} // namespace furiko
