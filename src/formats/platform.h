#pragma once

#include <cstdio>
#include <filesystem>

// What the standard library cannot do with a file. Failures leave their cause in errno.

namespace furiko {

/// fopen() for any path, which on Windows takes wide characters.
std::FILE *openStream(const std::filesystem::path &path, const char *mode);

/// Returns once what was written is on the disk.
bool flushToDisk(std::FILE *stream);

} // namespace furiko
