#pragma once

#include <cstdio>

namespace furiko {

/// Makes the standard streams carry bytes unchanged, and a console show them as UTF-8. Only Windows needs it.
void usePlainStandardStreams();

/// Returns standard output for the caller alone. What anyone else prints there goes to standard error.
std::FILE *takeStandardOutput();

} // namespace furiko
