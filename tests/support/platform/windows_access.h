#pragma once

#include <string>
#include <vector>

// These functions exist only on Windows. They identify accounts by their security ids.

namespace furiko::test {

std::string currentAccount();

/// Returns the accounts that have any access to a named pipe.
std::vector<std::string> accountsLetInto(const std::string &pipe);

} // namespace furiko::test
