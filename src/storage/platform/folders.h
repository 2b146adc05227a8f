#pragma once

#include <filesystem>
#include <vector>

namespace furiko {

/// Where this user's settings for Furiko are: FURIKO_HOME, or else the system's place for them.
std::filesystem::path userSettingsFolder();

/// Where Steam may be installed, the likeliest first.
std::vector<std::filesystem::path> usualSteamFolders();

} // namespace furiko
