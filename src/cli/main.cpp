#include "furiko/check/official_core.h"
#include "furiko/cli/cli.h"
#include "furiko/mcp/attach.h"
#include "furiko/storage/standard_streams.h"

#include <iostream>

int main(int argc, char *argv[])
{
    if (const std::optional<int> status = furiko::hostCoreIfAsked(argc, argv))
        return *status;
#ifdef FURIKO_ATTACH
    constexpr auto attach = furiko::editorCaller;
#else
    constexpr auto attach = nullptr;
#endif
    furiko::usePlainStandardStreams();
    std::ios::sync_with_stdio(false);
    return static_cast<int>(
        furiko::runCommandLine({argv + 1, argv + argc}, std::cin, std::cout, std::cerr, attach));
}
