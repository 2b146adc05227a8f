#pragma once

#include <filesystem>
#include <vector>

namespace furiko {

// The window and the command line share these user settings. An unset one is empty, and setting an empty
// value forgets it. The setters throw Error.

/// Returns the Cubism Core library that the user has chosen.
std::filesystem::path userCoreLibrary();
void setUserCoreLibrary(const std::filesystem::path &library);

/// Returns the folder of VTube Studio's models, if the user had to choose it.
std::filesystem::path userVtsFolder();
void setUserVtsFolder(const std::filesystem::path &folder);

/// Returns the token by which VTube Studio knows Furiko. Only the user can read its file.
std::string userVtsToken();
void setUserVtsToken(const std::string &token);

/// Returns the font files that this kind of system usually has, for Latin letters first and then for
/// Japanese, Chinese and Korean.
std::vector<std::filesystem::path> systemFonts();

} // namespace furiko
