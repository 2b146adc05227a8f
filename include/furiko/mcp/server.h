#pragma once

#include "furiko/mcp/messages.h"

#include <iosfwd>

namespace furiko {

/// Runs a tool and returns the result of tools/call. The server turns an exception into a failed result.
using ToolCaller =
    std::function<Json(const Command &command, const nlohmann::json &arguments, Progress &progress)>;

/// Serves the Model Context Protocol, with and without a handshake, until the input ends and all calls are
/// answered. Tools are called on this thread, one at a time, while another goes on reading.
void serveMcp(std::istream &in, std::ostream &out, const ToolCaller &call);

} // namespace furiko
