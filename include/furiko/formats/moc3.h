#pragma once

#include "furiko/formats/files.h"
#include "furiko/rig/rig.h"

namespace furiko {

inline constexpr std::uintmax_t moc3SizeLimit = 512 * megabyte;

/// Reads a moc3 of version 1 to 6, and checks all that posing and drawing rely on. Throws Error.
/// `file` is only for messages.
Rig readMoc3(std::string_view bytes, const std::filesystem::path &file);

} // namespace furiko
