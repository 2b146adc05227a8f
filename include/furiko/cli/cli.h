#pragma once

#include "furiko/mcp/server.h"

#include <iosfwd>

namespace furiko {

enum class ExitStatus {
    Done = 0,
    ErrorsFound = 1, ///< The `check` subcommand found errors.
    Refused = 2,     ///< The usage or a file was bad, and nothing was written.
};

/// Runs furiko-cli. `arguments` are in UTF-8 and do not include the program's name. `attach` connects to a
/// running editor, and is null in a build without the editor.
ExitStatus runCommandLine(std::vector<std::string> arguments, std::istream &in, std::ostream &out,
                          std::ostream &err, ToolCaller (*attach)() = nullptr);

} // namespace furiko
