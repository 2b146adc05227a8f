#define CATCH_CONFIG_RUNNER
#include "support/catch.h"
#include "support/helper_process.h"

int main(int argc, char *argv[])
{
    using furiko::test::runAsHelper;
    if (const std::optional<int> status = runAsHelper ? runAsHelper(argc, argv) : std::nullopt)
        return *status;
    return Catch::Session().run(argc, argv);
}
