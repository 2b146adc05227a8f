#pragma once

#include "furiko/mcp/server.h"

#include <iosfwd>

namespace furiko {

enum class ExitStatus {
    Done = 0,
    ErrorsFound = 1, ///< By `check`.
    Refused = 2,     ///< Bad usage or a bad file; nothing was written.
};

/// All of furiko-cli. `arguments` are UTF-8, without the program's name. `attach` reaches a running editor,
/// and is null in a build without one.
ExitStatus runCommandLine(std::vector<std::string> arguments, std::istream &in, std::ostream &out,
                          std::ostream &err, ToolCaller (*attach)() = nullptr);

} // namespace furiko
