#pragma once

#include "furiko/mcp/messages.h"

#include <iosfwd>

namespace furiko {

/// Gives a result of tools/call. What it throws becomes a failed one.
using ToolCaller =
    std::function<Json(const Command &command, const nlohmann::json &arguments, Progress &progress)>;

/// Serves the Model Context Protocol, with and without a handshake, until the input ends and all calls are
/// answered. Tools are called on this thread, one at a time, while another goes on reading.
void serveMcp(std::istream &in, std::ostream &out, const ToolCaller &call);

} // namespace furiko
