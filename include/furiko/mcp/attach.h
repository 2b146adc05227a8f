#pragma once

#include "furiko/mcp/server.h"

class QString;

namespace furiko {

// These functions link furiko-cli to a running editor. Each request is a line {tool, arguments, directory}.
// The editor answers with any number of {progress} lines, and then one line with the result of tools/call.
// Closing the connection cancels the call.

/// Returns the name of the local socket on which the editor listens while it allows agents.
QString agentSocketName();

/// Returns a caller that runs tools in the editor. It connects at the first call, and reconnects as needed.
ToolCaller editorCaller();

} // namespace furiko
