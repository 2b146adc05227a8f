#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace furiko {

/// Four bytes, in this order in memory.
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

/// The same for every pixel of an image that has straight alpha.
Image premultipliedImage(Image straight);

/// An image with its mipmaps.
class Texture
{
public:
    /// One grey pixel, which stands in for a texture that is missing.
    Texture();
    /// `file` is what the image was decoded from, if it was.
    explicit Texture(Image image, std::string file = {});

    /// The bytes that it is stored as: those that it came from, or else what `encode` makes, once, of its
    /// image.
    const std::string &file(std::string (*encode)(const Image &)) const;

    /// Each is half the size of the one before, down to one pixel.
    std::span<const Image> levels() const { return m_levels; }

    bool operator==(const Texture &other) const { return m_levels.front() == other.m_levels.front(); }

private:
    struct File {
        std::once_flag made;
        std::string bytes;
    };

    std::vector<Image> m_levels;
    std::shared_ptr<File> m_file = std::make_shared<File>();
};

} // namespace furiko
