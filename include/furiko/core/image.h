#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace furiko {

/// Four bytes, in this order in memory.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    bool operator==(const Rgba &) const = default;
};

Rgba premultiplied(Rgba straight);
Rgba unpremultiplied(Rgba color);

/// Pixels with premultiplied alpha, row by row from the top.
struct Image {
    static constexpr int sideLimit = 16384;

    Image() = default;
    Image(int columns, int rows, Rgba fill = {})
        : width(columns)
        , height(rows)
        , pixels(static_cast<std::size_t>(columns) * rows, fill)
    {}

    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;

    Rgba *row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
    const Rgba *row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }

    bool operator==(const Image &) const = default;
};

/// An image with its mipmaps.
class Texture
{
public:
    /// One grey pixel, which stands in for a texture that is missing.
    Texture();
    explicit Texture(Image image);

    /// Each is half the size of the one before, down to one pixel.
    std::span<const Image> levels() const { return m_levels; }

    bool operator==(const Texture &other) const { return m_levels.front() == other.m_levels.front(); }

private:
    std::vector<Image> m_levels;
};

} // namespace furiko
