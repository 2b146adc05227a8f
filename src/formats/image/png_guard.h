#pragma once

#include <png.h>

namespace furiko {

/// libpng reports a failure by jumping back to here, so `calls` must make nothing that has a destructor.
bool guarded(png_structp png, const auto &calls)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    calls();
    return true;
}

} // namespace furiko
