#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace furiko {

// These functions work on file names alone, and never look at the disk.

/// Returns whether the file's name ends in `ending`, ignoring case. `ending` must be in lower case.
bool nameEndsWith(const std::filesystem::path &path, std::string_view ending);

/// Returns a file's name without its folder and its endings: "wave" for "motions/wave.motion3.json".
std::string bareName(const std::filesystem::path &path);

/// Returns `name` made valid for Windows, the strictest of the systems: it has no forbidden character, no dot
/// or space at its end, and is not the name of a device, such as CON. Most names stay as they are.
std::string allowedFileName(std::string name);

/// Turns any text into the stem of a file name that is valid, is not hidden, and has room for an ending.
std::string safeFileName(std::string text);

} // namespace furiko
