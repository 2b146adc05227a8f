#pragma once

#include <filesystem>
#include <vector>

namespace furiko {

/// Returns the folder of the user's Furiko settings: FURIKO_HOME, or else the system's place for them.
std::filesystem::path userSettingsFolder();

/// Returns the folders where Steam may be installed, the likeliest first.
std::vector<std::filesystem::path> usualSteamFolders();

} // namespace furiko
