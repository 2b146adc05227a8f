#pragma once

#include "furiko/commands/tools.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// No request is larger.
inline constexpr std::size_t requestSizeLimit = 8 * megabyte;

/// JSON of no more depth than a request may have. Discarded if it is not that.
nlohmann::json parseRequest(std::string_view text);
/// On one line, with no line end.
std::string lineOf(const Json &message);

/// The result of tools/call for what came of a command.
Json callResult(const Result<ToolOutcome> &outcome);

} // namespace furiko
