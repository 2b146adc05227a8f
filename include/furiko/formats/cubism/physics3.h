#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/physics/group.h"

namespace furiko {

inline constexpr std::uintmax_t physics3SizeLimit = 32 * megabyte;

/// Reads a physics3.json however it was saved, adding to `notes` what a runtime would have tripped over.
/// Throws Error. `file` is only for messages.
PhysicsSet readPhysics3(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes);

/// Writes Cubism Editor's layout, byte for byte, with nothing that the official parser rejects.
std::string writePhysics3(const PhysicsSet &physics);

/// Writes a physics3.json that keeps the members of `earlier` which Furiko does not know. Throws Error.
std::string writePhysics3Over(const PhysicsSet &physics, std::string_view earlier,
                              const std::filesystem::path &file);

} // namespace furiko
