#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/file_names.h"

#include <cstdint>
#include <string>

namespace furiko {

// Readers turn bytes into values, and writers values into bytes. None opens a file or follows a path: the
// `file` that a reader is given is for its messages. Bad input throws Error.

inline constexpr std::uintmax_t megabyte = 1024 * 1024;

/// Holds a file of a folder or an archive. Its name is its path there, with forward slashes.
struct NamedBytes {
    std::string name;
    std::string bytes;
};

} // namespace furiko
