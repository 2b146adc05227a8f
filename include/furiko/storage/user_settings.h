#pragma once

#include <filesystem>

namespace furiko {

// What the window and the command line share for a user. Each is empty if there is none, and setting an empty
// one forgets it. Setting throws Error.

/// The Cubism Core library that they have pointed Furiko at.
std::filesystem::path userCoreLibrary();
void setUserCoreLibrary(const std::filesystem::path &library);

/// Where VTube Studio keeps its models, if they had to say.
std::filesystem::path userVtsFolder();
void setUserVtsFolder(const std::filesystem::path &folder);

/// What VTube Studio knows Furiko by. Only the user can read its file.
std::string userVtsToken();
void setUserVtsToken(const std::string &token);

} // namespace furiko
