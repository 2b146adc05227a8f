#include "furiko/rig/art.h"

#include <cstring>

namespace furiko {

void ArtLayer::trim(int canvasWidth, int canvasHeight)
{
    const auto within = [](std::int64_t at, int size) {
        return static_cast<int>(std::clamp<std::int64_t>(at, 0, size));
    };
    // The canvas and both margins must still fit into a texture.
    const auto marginFor = [](int side) {
        return std::int64_t{std::clamp((Image::sideLimit * 15 / 16 - side) / 2, 0, side)};
    };
    const std::int64_t across = marginFor(canvasWidth), down = marginFor(canvasHeight);
    const int firstColumn = within(-across - left, image.width);
    const int endColumn = within(canvasWidth + across - left, image.width);
    int x0 = image.width, y0 = image.height, x1 = 0, y1 = 0;
    for (int y = within(-down - top, image.height); y < within(canvasHeight + down - top, image.height);
         ++y) {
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
    const std::size_t width = x1 - x0;
    for (int y = y0; y < y1; ++y)
        std::memmove(&image.pixels[(y - y0) * width], image.row(y) + x0, width * sizeof(Rgba));
    std::tie(image.width, image.height) = std::pair(x1 - x0, y1 - y0);
    image.pixels.resize(width * image.height);
    if (image.pixels.size() < image.pixels.capacity() / 8 * 7) // A little to spare is cheaper than a copy.
        image.pixels.shrink_to_fit();
    left += x0;
    top += y0;
}

bool Art::isWithin(int layer, int folder) const
{
    while (layer > folder)
        layer = layers[layer].folder;
    return layer == folder;
}

std::optional<int> Art::baseOf(int layer) const
{
    std::optional<int> hidden;
    for (int below = layers[layer].clipped ? layer - 1 : noIndex; below > layers[layer].folder; --below) {
        if (layers[below].folder != layers[layer].folder || layers[below].clipped)
            continue;
        if (layers[below].visible || !clipsToAllBelow)
            return below;
        hidden = hidden.value_or(below);
    }
    return hidden;
}

std::optional<int> Art::nearestBaseOf(int layer) const
{
    for (; layer != noIndex; layer = layers[layer].folder) {
        if (const std::optional<int> base = baseOf(layer))
            return base;
    }
    return std::nullopt;
}

} // namespace furiko
