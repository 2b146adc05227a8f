#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/image/texture.h"

// The .furiko project; docs/formats.md describes it.

namespace furiko {

inline constexpr int projectVersion = 5;
inline constexpr std::uintmax_t projectSizeLimit = 2048 * megabyte;

/// Whether a zip is a project. Throws Error.
bool holdsProject(std::string_view bytes, const std::filesystem::path &file);

/// The paths of its model and its art are as they are stored. Throws Error.
Document readProject(std::string_view bytes, const std::filesystem::path &file, Pixels pixels = Pixels::Load);

/// Equal documents give equal bytes. Throws Error if they would be too
/// many to read again.
std::string writeProject(const Document &document, const std::filesystem::path &file);

} // namespace furiko
