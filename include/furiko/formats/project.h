#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/files.h"

// The .furiko project; docs/formats.md describes it.

namespace furiko {

inline constexpr int projectVersion = 1;
inline constexpr std::uintmax_t projectSizeLimit = 256 * megabyte;

/// The model's path is resolved against `file`, but the model is not read. Throws Error.
Document readProject(std::string_view bytes, const std::filesystem::path &file);

/// The bytes of a project that will be at `file`. Equal documents give equal bytes.
std::string writeProject(const Document &document, const std::filesystem::path &file);

} // namespace furiko
