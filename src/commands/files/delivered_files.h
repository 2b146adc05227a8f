#pragma once

#include "arguments/arguments.h"

namespace furiko {

Json patternsSchema(const std::string &about);

/// Returns the document with the files ticked and unticked that "include", "exclude" and "files" name, as far
/// as those are given. Throws Error.
Document withFileArguments(const Call &call);

} // namespace furiko
