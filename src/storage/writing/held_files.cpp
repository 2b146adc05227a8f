#include "writing/held_files.h"

#include "platform/disk.h"

#include <thread>

namespace furiko {

namespace {

constexpr const char *heldByAnother =
    FURIKO_TEXT("another program has this file open, such as VTube Studio, a virus scanner or OneDrive; "
                "close it there, or wait a moment, and try again");

constexpr std::chrono::milliseconds firstPause{10};
constexpr std::chrono::milliseconds lastPause{640}; // Each is twice the one before, which makes 1.3 s in all.

} // namespace

void runPatiently(const std::function<std::error_code()> &step, const Message &failure,
                  const std::filesystem::path &named)
{
    std::error_code error = step();
    for (auto pause = firstPause; error == disk::heldOpen && pause <= lastPause; pause *= 2) {
        std::this_thread::sleep_for(pause);
        error = step();
    }
    if (error == disk::heldOpen)
        throw Error({{failure.severity, failure.code, heldByAnother}, {}, {named}});
    if (error)
        throw Error({failure, {error.message()}, {named}});
}

} // namespace furiko
