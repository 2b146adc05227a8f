#include "furiko/formats/art/layered_art.h"

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    furiko::Diagnostics notes;
    furiko::Progress progress;
    try {
        furiko::artFromPsd({bytes, size}, {}, notes, progress);
    } catch (const furiko::Error &) {
        return 0;
    }
    return 0;
}
