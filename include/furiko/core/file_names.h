#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace furiko {

// What the name of a file says. Nothing here looks at the disk.

/// Whether a file's name ends in `ending`, which is in lower case, whatever the name's case.
bool nameEndsWith(const std::filesystem::path &path, std::string_view ending);

/// A file's name without its folder and its endings: "wave" for "motions/wave.motion3.json".
std::string bareName(const std::filesystem::path &path);

/// `name` as Windows would have it, which is the strictest of the systems: with no forbidden character, no
/// dot or space at its end, and not the name of a device, such as CON. Most names stay as they are.
std::string allowedFileName(std::string name);

/// Any text as the stem of a file's name: allowed, not hidden, and with room for an ending.
std::string safeFileName(std::string text);

} // namespace furiko
