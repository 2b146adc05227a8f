#pragma once

#include <cstdio>

namespace furiko {

/// From now on the standard streams carry bytes as they are, and a console shows those as UTF-8. Only Windows
/// has to be told.
void usePlainStandardStreams();

/// Returns standard output for the caller alone. What anyone else prints there goes to standard error.
std::FILE *takeStandardOutput();

} // namespace furiko
