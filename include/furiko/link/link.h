#pragma once

#include "furiko/automation/mcp.h"

class QString;

namespace furiko {

// Between furiko-cli and a running editor. Each request is a line {tool, arguments, directory}, and is
// answered by a line with the result of tools/call.

/// Where the editor listens while it allows agents.
QString agentSocketName();

/// Has the editor call the tools. It connects at the first call, and again whenever it must.
ToolCaller editorCaller();

} // namespace furiko
