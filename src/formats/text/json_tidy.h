#pragma once

#include "furiko/core/diagnostic.h"

namespace furiko {

/// Turns JSON as people write it into strict JSON on the same lines, by blanking comments and trailing
/// commas. Adds to `notes` each kind of thing that the official Cubism parser rejects. Throws Error on NaN, a
/// number that no double holds, or nesting that is too deep; other mistakes are left for the parser to find.
std::string tidyJson(std::string_view text, const std::filesystem::path &file, Diagnostics &notes);

/// Notes that a file is saved in a way which runtimes cannot read.
void noteUnreadable(Diagnostics &notes, const Message &what, const Place &place);

} // namespace furiko
