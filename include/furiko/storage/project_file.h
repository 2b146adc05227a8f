#pragma once

#include "furiko/formats/project/project.h"

namespace furiko {

// On disk a project names its model and its art from its own folder, so that they can move together. One that
// holds its model can be sent to others, so it masks the names of the folders on the way, which may be
// clients' names.

/// Parses the project at `file`. A model that the project only refers to is not read. Throws Error.
Document projectAt(const std::filesystem::path &file, std::string_view bytes, Pixels pixels = Pixels::Load);

/// Returns the bytes of a project that will be saved at `file`. Throws Error.
std::string projectBytesFor(const std::filesystem::path &file, const Document &document);

} // namespace furiko
