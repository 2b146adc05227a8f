#include "furiko/core/image.h"

#include <algorithm>

namespace furiko {

namespace {

Image halved(const Image &image)
{
    Image half(std::max(1, image.width / 2), std::max(1, image.height / 2));
    const int right = image.width > 1 ? 1 : 0;
    const auto mean = [](int a, int b, int c, int d) {
        return static_cast<std::uint8_t>((a + b + c + d + 2) / 4);
    };
    for (int y = 0; y < half.height; ++y) {
        const Rgba *above = image.row(2 * y);
        const Rgba *below = image.row(std::min(2 * y + 1, image.height - 1));
        for (Rgba &out : std::span(half.row(y), half.width)) {
            const Rgba a = above[0], b = above[right], c = below[0], d = below[right];
            out = {mean(a.r, b.r, c.r, d.r), mean(a.g, b.g, c.g, d.g), mean(a.b, b.b, c.b, d.b),
                   mean(a.a, b.a, c.a, d.a)};
            above += 1 + right;
            below += 1 + right;
        }
    }
    return half;
}

} // namespace

Rgba premultiplied(Rgba straight)
{
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>((channel * straight.a + 127) / 255);
    };
    return {scaled(straight.r), scaled(straight.g), scaled(straight.b), straight.a};
}

Image premultipliedImage(Image straight)
{
    for (Rgba &pixel : straight.pixels) {
        if (pixel.a != 255)
            pixel = pixel.a == 0 ? Rgba() : premultiplied(pixel);
    }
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

Texture::Texture()
    : Texture(Image(1, 1, premultiplied({150, 150, 160, 110})))
{}

const std::string &Texture::file(std::string (*encode)(const Image &)) const
{
    std::call_once(m_file->made, [&] {
        if (m_file->bytes.empty())
            m_file->bytes = encode(m_levels.front());
    });
    return m_file->bytes;
}

Texture::Texture(Image image, std::string file)
{
    m_file->bytes = std::move(file);
    m_levels.push_back(std::move(image));
    while (m_levels.back().width > 1 || m_levels.back().height > 1)
        m_levels.push_back(halved(m_levels.back()));
}

} // namespace furiko
