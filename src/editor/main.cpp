#include "furiko/editor/application.h"

int main(int argc, char *argv[])
{
    return furiko::runEditor(argc, argv);
}
