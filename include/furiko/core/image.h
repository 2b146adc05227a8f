#pragma once

#include "furiko/core/page_allocator.h"

#include <cstdint>
#include <span>
#include <vector>

namespace furiko {

/// Holds a pixel as four bytes, which lie in this order in memory.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    bool operator==(const Rgba &) const = default;
};

Rgba premultiplied(Rgba straight);
Rgba unpremultiplied(Rgba color);

struct ImageSize {
    int width = 0;
    int height = 0;

    std::int64_t pixelCount() const { return std::int64_t{width} * height; }
};

/// Holds pixels with premultiplied alpha, row by row from the top.
struct Image {
    static constexpr int sideLimit = 16384;

    Image() = default;
    Image(int columns, int rows, Rgba fill = {});

    int width = 0;
    int height = 0;
    std::vector<Rgba, PageAllocator<Rgba>> pixels;

    Rgba *row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
    const Rgba *row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }

    bool operator==(const Image &) const = default;
};

/// Converts pixels from straight to premultiplied alpha.
void premultiply(std::span<Rgba> pixels);
Image premultipliedImage(Image straight);
void unpremultiply(std::span<Rgba> pixels);

/// Returns the next smaller mipmap.
Image halved(const Image &image);

} // namespace furiko
