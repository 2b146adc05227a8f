#include "furiko/check/official_core.h"
#include "furiko/editor/application.h"

int main(int argc, char *argv[])
{
    if (const std::optional<int> status = furiko::hostCoreIfAsked(argc, argv))
        return *status;
    return furiko::runEditor(argc, argv);
}
