#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/rig/rig.h"

namespace furiko {

inline constexpr std::uintmax_t moc3SizeLimit = 512 * megabyte;

/// Reads a moc3 of version 1 to 6, and checks all that posing and drawing rely on. Throws Error.
/// `file` is only for messages.
Rig readMoc3(std::string_view bytes, const std::filesystem::path &file);

/// Of one that readMoc3() has taken.
inline int moc3VersionOf(std::string_view bytes)
{
    return bytes.at(std::string_view("MOC3").size());
}

/// The lowest version that has all that the rig uses, since an older runtime refuses a newer file.
int moc3VersionFor(const Rig &rig);

/// In `version`, if that is higher than the rig needs. Names and locks are not kept.
std::string writeMoc3(const Rig &rig, int version = 1);

} // namespace furiko
