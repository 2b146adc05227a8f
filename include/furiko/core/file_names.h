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

/// `text` with whatever some system forbids in a file's name replaced.
std::string safeFileName(std::string text);

} // namespace furiko
