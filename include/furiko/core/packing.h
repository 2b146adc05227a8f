#pragma once

#include "furiko/core/image.h"

namespace furiko {

/// Says where rectangles lie on the pages of an atlas.
struct Packing {
    struct Spot {
        int page = 0, x = 0, y = 0;
    };

    std::vector<ImageSize> pages; ///< Their sides are powers of two.
    std::vector<Spot> spots;      ///< Each rectangle has one.
};

/// Packs rectangles whose sides are at most Image::sideLimit. The result is the same on every system.
Packing packed(std::span<const ImageSize> sizes);

} // namespace furiko
