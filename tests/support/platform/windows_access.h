#pragma once

#include <string>
#include <vector>

// On Windows only. Accounts are given by their security ids.

namespace furiko::test {

std::string currentAccount();

/// Those that are allowed to do anything with a named pipe.
std::vector<std::string> accountsLetInto(const std::string &pipe);

} // namespace furiko::test
