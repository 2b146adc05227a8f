#include "fuzz/moc3_exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    furiko::test::exerciseMoc3({bytes, size});
    return 0;
}
