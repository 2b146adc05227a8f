#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/files.h"
#include "furiko/formats/model_loader.h"

// The .furiko project; docs/formats.md describes it.

namespace furiko {

inline constexpr int projectVersion = 1;
inline constexpr std::uintmax_t projectSizeLimit = 1024 * megabyte;

/// A model that it only refers to is resolved against `file`, but not read. Throws Error.
Document readProject(std::string_view bytes, const std::filesystem::path &file, Pixels pixels = Pixels::Load);

/// The bytes of a project that will be at `file`. Equal documents give equal bytes.
std::string writeProject(const Document &document, const std::filesystem::path &file);

} // namespace furiko
