#include "furiko/rig/art.h"

namespace furiko {

void ArtLayer::trim(int canvasWidth, int canvasHeight)
{
    const auto within = [](std::int64_t at, int size) {
        return static_cast<int>(std::clamp<std::int64_t>(at, 0, size));
    };
    const int firstColumn = within(-std::int64_t{left}, image.width);
    const int endColumn = within(std::int64_t{canvasWidth} - left, image.width);
    int x0 = image.width, y0 = image.height, x1 = 0, y1 = 0;
    for (int y = within(-std::int64_t{top}, image.height);
         y < within(std::int64_t{canvasHeight} - top, image.height); ++y) {
        const Rgba *row = image.row(y);
        int from = firstColumn;
        int to = endColumn;
        while (from < to && row[from].a == 0)
            ++from;
        while (from < to && row[to - 1].a == 0)
            --to;
        if (from < to)
            std::tie(x0, y0, x1, y1) =
                std::tuple(std::min(x0, from), std::min(y0, y), std::max(x1, to), y + 1);
    }
    if (x0 >= x1) {
        image = {};
        left = top = 0;
        return;
    }
    Image cut(x1 - x0, y1 - y0);
    for (int y = 0; y < cut.height; ++y)
        std::copy_n(image.row(y0 + y) + x0, cut.width, cut.row(y));
    image = std::move(cut);
    left += x0;
    top += y0;
}

} // namespace furiko
