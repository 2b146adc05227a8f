#pragma once

#include <png.h>

namespace furiko {

/// Returns false if libpng fails. It fails by longjmp, so `calls` must create nothing that has a destructor.
bool guarded(png_structp png, const auto &calls)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    calls();
    return true;
}

} // namespace furiko
