#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace furiko {

enum class ExitStatus {
    Done = 0,
    ErrorsFound = 1, ///< By `check`.
    Refused = 2,     ///< Bad usage or a bad file; nothing was written.
};

/// All of furiko-cli. `arguments` are UTF-8, without the program's name.
ExitStatus runCommandLine(std::vector<std::string> arguments, std::ostream &out, std::ostream &err);

} // namespace furiko
