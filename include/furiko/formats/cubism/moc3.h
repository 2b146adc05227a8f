#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/rig/rig.h"

namespace furiko {

inline constexpr std::uintmax_t moc3SizeLimit = 512 * megabyte;

/// Reads a moc3 of version 1 to 6, and checks all that posing and drawing rely on. Throws Error.
/// `file` is only for messages.
Rig readMoc3(std::string_view bytes, const std::filesystem::path &file);

/// Returns the version of a moc3 that readMoc3() has accepted.
inline int moc3VersionOf(std::string_view bytes)
{
    return bytes.at(std::string_view("MOC3").size());
}

/// Returns the lowest version that supports all that the rig uses, since older runtimes refuse newer files.
int moc3VersionFor(const Rig &rig);

/// Writes a moc3 of `version`, or higher if the rig needs that. Names and locks are not kept.
std::string writeMoc3(const Rig &rig, int version = 1);

} // namespace furiko
