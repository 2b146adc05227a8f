#include "platform.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace furiko {

std::FILE *openStream(const std::filesystem::path &path, const char *mode)
{
#ifdef _WIN32
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
#else
    return std::fopen(path.c_str(), mode);
#endif
}

bool flushToDisk(std::FILE *stream)
{
#ifdef _WIN32
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
#else
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
#endif
}

} // namespace furiko
