#pragma once

#include "furiko/commands/tools.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// A request may have at most this many bytes.
inline constexpr std::size_t requestSizeLimit = 8 * megabyte;

/// Parses a request. Returns a discarded value if the text is not JSON or is nested too deeply.
nlohmann::json parseRequest(std::string_view text);
/// Returns the message as one line of JSON text, without a line ending.
std::string lineOf(const Json &message);

/// Converts a command's outcome or error into the result of tools/call.
Json callResult(const Result<ToolOutcome> &outcome);

} // namespace furiko
