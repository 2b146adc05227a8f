#pragma once

#include "furiko/mcp/server.h"

class QString;

namespace furiko {

// Between furiko-cli and a running editor. Each request is a line {tool, arguments, directory}, and is
// answered by any number of lines {progress} and then one with the result of tools/call. Closing the
// connection cancels the call.

/// Where the editor listens while it allows agents.
QString agentSocketName();

/// Has the editor call the tools. It connects at the first call, and again whenever it must.
ToolCaller editorCaller();

} // namespace furiko
