#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/image/texture.h"

// These functions read and write the .furiko project, which docs/formats.md describes.

namespace furiko {

inline constexpr int projectVersion = 6;
inline constexpr std::uintmax_t projectSizeLimit = 2048 * megabyte;

/// Returns whether a zip is a project. Throws Error if the zip is damaged.
bool holdsProject(std::string_view bytes, const std::filesystem::path &file);

/// Reads a project of any version, and leaves the paths of its model and its art as they are stored.
/// Throws Error if the project is damaged or too new.
Document readProject(std::string_view bytes, const std::filesystem::path &file, Pixels pixels = Pixels::Load);

/// Equal documents give equal bytes. Throws Error if the project would be too large to read again.
std::string writeProject(const Document &document, const std::filesystem::path &file);

} // namespace furiko
