#pragma once

#include "actions/action_registry.h"
#include "agents/agent_server.h"

namespace furiko {

/// Adds the action that allows agents, and returns the label that shows whether they are, for the status bar.
QWidget *makeAgentSwitch(AgentServer &server, ActionRegistry &actions);

} // namespace furiko
