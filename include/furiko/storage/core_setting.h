#pragma once

#include <filesystem>

namespace furiko {

// The Cubism Core library that this user has pointed Furiko at. The window and the command line share it.

/// Empty if there is none.
std::filesystem::path userCoreLibrary();
/// An empty one forgets it. Throws Error.
void setUserCoreLibrary(const std::filesystem::path &library);

} // namespace furiko
