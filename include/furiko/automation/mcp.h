#pragma once

#include "furiko/automation/tools.h"

#include <iosfwd>

namespace furiko {

/// The result of tools/call for what came of a tool, or for why it failed.
Json callResult(const ToolOutcome &outcome);
Json failedCallResult(const Diagnostic &why);

/// JSON of no more depth than a request may have. Discarded if it is not that.
nlohmann::json parseRequest(std::string_view text);
/// On one line, with no line end.
std::string lineOf(const Json &message);

/// Gives a result of tools/call. What it throws becomes a failed one.
using ToolCaller = std::function<Json(const Tool &tool, const nlohmann::json &arguments)>;

/// Serves the Model Context Protocol, with and without a handshake, until the input ends.
void serveMcp(std::istream &in, std::ostream &out, const ToolCaller &call);

} // namespace furiko
