#define CATCH_CONFIG_RUNNER
#include "furiko/check/official_core.h"
#include "support/catch.h"

int main(int argc, char *argv[])
{
    if (const std::optional<int> status = furiko::hostCoreIfAsked(argc, argv))
        return *status;
    return Catch::Session().run(argc, argv);
}
