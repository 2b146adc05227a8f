#include "furiko/cli/cli.h"

#include <iostream>

int main(int argc, char *argv[])
{
    std::ios::sync_with_stdio(false);
    return static_cast<int>(furiko::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr));
}
