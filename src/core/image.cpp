#include "furiko/core/image.h"

#include <algorithm>
#include <bit>

namespace furiko {

namespace {

// This mask selects two channels at a time, with a byte of room above each.
constexpr std::uint32_t evenBytes = 0x00FF'00FF;

std::uint32_t bitsOf(Rgba pixel)
{
    return std::bit_cast<std::uint32_t>(pixel);
}

Rgba meanOf(Rgba a, Rgba b, Rgba c, Rgba d)
{
    const auto meanFrom = [&](int shift) {
        const auto two = [=](Rgba pixel) { return bitsOf(pixel) >> shift & evenBytes; };
        return ((two(a) + two(b) + two(c) + two(d) + 0x0002'0002) >> 2 & evenBytes) << shift;
    };
    return std::bit_cast<Rgba>(meanFrom(0) | meanFrom(8));
}

/// Nearly all runs of pixels are opaque, and so stay as they are, or blank. A pixel is blank if it has none
/// of the bits of `showing`.
void convertAlpha(std::span<Rgba> pixels, Rgba showing, const auto &convert)
{
    constexpr std::size_t runLength = 16;
    for (; pixels.size() >= runLength; pixels = pixels.subspan(runLength)) {
        const std::span run = pixels.first<runLength>();
        std::uint32_t inAll = ~0u, inAny = 0;
        for (const Rgba pixel : run) {
            inAll &= bitsOf(pixel);
            inAny |= bitsOf(pixel);
        }
        if ((inAny & bitsOf(showing)) == 0)
            std::ranges::fill(run, Rgba());
        else if (std::bit_cast<Rgba>(inAll).a != 255)
            std::ranges::transform(run, run.begin(), convert);
    }
    std::ranges::transform(pixels, pixels.begin(), convert);
}

} // namespace

Image::Image(int columns, int rows, Rgba fill)
    : width(columns)
    , height(rows)
    , pixels(static_cast<std::size_t>(columns) * rows)
{
    if (fill != Rgba())
        std::ranges::fill(pixels, fill);
}

Image halved(const Image &image)
{
    Image half(std::max(1, image.width / 2), std::max(1, image.height / 2));
    for (int y = 0; y < half.height; ++y) {
        const Rgba *above = image.row(2 * y), *below = image.row(std::min(2 * y + 1, image.height - 1));
        Rgba *out = half.row(y);
        if (image.width == 1)
            *out = meanOf(*above, *above, *below, *below);
        for (std::ptrdiff_t x = 0, end = image.width / 2; x < end; ++x)
            out[x] = meanOf(above[2 * x], above[2 * x + 1], below[2 * x], below[2 * x + 1]);
    }
    return half;
}

Rgba premultiplied(Rgba straight)
{
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>((channel * straight.a + 127) / 255);
    };
    return {scaled(straight.r), scaled(straight.g), scaled(straight.b), straight.a};
}

void premultiply(std::span<Rgba> pixels)
{
    convertAlpha(pixels, {.a = 255}, [](Rgba pixel) { return premultiplied(pixel); });
}

Image premultipliedImage(Image straight)
{
    premultiply(straight.pixels);
    return straight;
}

Rgba unpremultiplied(Rgba color)
{
    // Additive blending adds colour and no alpha. The least alpha that holds the colour keeps the glow.
    color.a = std::max({color.a, color.r, color.g, color.b});
    if (color.a == 0 || color.a == 255)
        return color;
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>((channel * 255 + color.a / 2) / color.a);
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

void unpremultiply(std::span<Rgba> pixels)
{
    convertAlpha(pixels, {255, 255, 255, 255}, [](Rgba pixel) { return unpremultiplied(pixel); });
}

} // namespace furiko
