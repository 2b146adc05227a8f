#pragma once

#include "furiko/cli/cli.h"

#include <sstream>

namespace furiko::test {

struct RunResult {
    int status = 0;
    std::string out;
    std::string err;
};

inline RunResult run(std::vector<std::string> arguments, const std::string &input = {})
{
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = runCommandLine(std::move(arguments), in, out, err);
    return {static_cast<int>(status), out.str(), err.str()};
}

} // namespace furiko::test
