#pragma once

#include <fstream>
#include <string>

namespace furiko::test {

/// Returns the peak of memory since the last call, where the system tells it.
inline double peakMegabytes()
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kilobytes;
    }
    std::ofstream("/proc/self/clear_refs") << 5;
    return kilobytes / 1024;
}

} // namespace furiko::test
