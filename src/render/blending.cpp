#include "blending.h"

#include "pixel.h"

#include <algorithm>

// resources/shaders/model.frag does the same for OpenGL.

namespace furiko {
namespace {

std::uint8_t toByte(float value)
{
    return static_cast<std::uint8_t>(std::lround(std::min(1.0f, std::max(0.0f, value)) * 255));
}

float hardLight(float s, float d)
{
    return s < 0.5f ? 2 * s * d : 1 - 2 * (1 - s) * (1 - d);
}

float softLight(float s, float d)
{
    if (s <= 0.5f)
        return d - (1 - 2 * s) * d * (1 - d);
    return d + (2 * s - 1) * ((d <= 0.25f ? ((16 * d - 12) * d + 4) * d : std::sqrt(d)) - d);
}

float blendChannel(ColorBlend mode, float s, float d)
{
    switch (mode) {
    case ColorBlend::Add:
        return std::min(s + d, 1.0f);
    case ColorBlend::AddGlow:
        return s + d;
    case ColorBlend::Darken:
        return std::min(s, d);
    case ColorBlend::Multiply:
        return s * d;
    case ColorBlend::ColorBurn:
        return d >= 1 ? 1 : s <= 0 ? 0 : 1 - std::min(1.0f, (1 - d) / s);
    case ColorBlend::LinearBurn:
        return std::max(s + d - 1, 0.0f);
    case ColorBlend::Lighten:
        return std::max(s, d);
    case ColorBlend::Screen:
        return s + d - s * d;
    case ColorBlend::ColorDodge:
        return d <= 0 ? 0 : s >= 1 ? 1 : std::min(1.0f, d / (1 - s));
    case ColorBlend::Overlay:
        return hardLight(d, s);
    case ColorBlend::SoftLight:
        return softLight(s, d);
    case ColorBlend::HardLight:
        return hardLight(s, d);
    case ColorBlend::LinearLight:
        return std::clamp(2 * s + d - 1, 0.0f, 1.0f);
    default:
        return s;
    }
}

float luma(const Rgb &color)
{
    return 0.30f * color[0] + 0.59f * color[1] + 0.11f * color[2];
}

Rgb withLuma(Rgb color, float wanted)
{
    const float shift = wanted - luma(color);
    const float lowest = std::ranges::min(color) + shift;
    const float highest = std::ranges::max(color) + shift;
    for (float &channel : color) {
        channel += shift;
        if (lowest < 0)
            channel = wanted + (channel - wanted) * wanted / (wanted - lowest);
        if (highest > 1)
            channel = wanted + (channel - wanted) * (1 - wanted) / (highest - wanted);
    }
    return color;
}

Rgb blendColors(ColorBlend mode, Rgb s, const Rgb &d)
{
    if (mode == ColorBlend::Hue) {
        const auto [lowest, highest] = std::ranges::minmax(s);
        const float saturation = std::ranges::max(d) - std::ranges::min(d);
        for (float &channel : s)
            channel = highest > lowest ? (channel - lowest) * saturation / (highest - lowest) : 0;
    }
    if (mode == ColorBlend::Hue || mode == ColorBlend::Color)
        return withLuma(s, luma(d));
    return {blendChannel(mode, s[0], d[0]), blendChannel(mode, s[1], d[1]), blendChannel(mode, s[2], d[2])};
}

/// The shares of a pixel that show both, the source alone, and the target alone.
std::array<float, 3> overlap(AlphaBlend mode, float s, float d)
{
    switch (mode) {
    case AlphaBlend::Atop:
        return {s * d, 0, d * (1 - s)};
    case AlphaBlend::Out:
        return {0, 0, d * (1 - s)};
    case AlphaBlend::ConjointOver:
        return {std::min(s, d), std::max(s - d, 0.0f), std::max(d - s, 0.0f)};
    case AlphaBlend::DisjointOver:
        return {std::max(s + d - 1, 0.0f), std::min(s, 1 - d), std::min(d, 1 - s)};
    case AlphaBlend::Over:
        break;
    }
    return {s * d, s * (1 - d), d * (1 - s)};
}

Rgb straightColor(Rgba pixel)
{
    const auto alpha = static_cast<float>(pixel.a);
    const auto share = [&](float channel) { return alpha > 0 ? channel / alpha : 0; };
    return {share(pixel.r), share(pixel.g), share(pixel.b)};
}

Rgba blendExtended(const Compositing &compositing, Rgba source, Rgba target)
{
    const Rgb s = straightColor(source);
    const Rgb d = straightColor(target);
    const Rgb both = blendColors(compositing.color, s, d);
    const std::array shares =
        overlap(compositing.alpha, static_cast<float>(source.a) / 255, static_cast<float>(target.a) / 255);
    const auto channel = [&](int c) {
        return toByte(shares[0] * both[c] + shares[1] * s[c] + shares[2] * d[c]);
    };
    return {channel(0), channel(1), channel(2), toByte(shares[0] + shares[1] + shares[2])};
}

inline Rgba blendNormal(Rgba s, Rgba d)
{
    return s.a == 255 ? s : (WidePixel(s) + WidePixel(d).scaled(255 - s.a)).narrowed();
}

Rgba blendAdditive(Rgba s, Rgba d)
{
    return (WidePixel({s.r, s.g, s.b, 0}) + WidePixel(d)).narrowed();
}

Rgba blendMultiplicative(Rgba s, Rgba d)
{
    Rgba result = blendNormal({times(s.r, d.r), times(s.g, d.g), times(s.b, d.b), s.a}, d);
    result.a = d.a;
    return result;
}

/// In every mode a blank pixel leaves the target as it is.
void blendRun(std::span<const Rgba> source, Rgba *target, auto blendOne)
{
    for (const Rgba pixel : source) {
        if (std::bit_cast<std::uint32_t>(pixel) != 0)
            *target = blendOne(pixel, *target);
        ++target;
    }
}

} // namespace

Blender::Blender(const Look &look, const Compositing &compositing)
    : m_compositing(compositing)
    , m_opacity(toByte(look.opacity))
{
    std::ranges::transform(look.multiply, m_multiply.begin(), toByte);
    std::ranges::transform(look.screen, m_screen.begin(), toByte);
}

void Blender::tint(std::span<Rgba> source) const
{
    for (Rgba &pixel : source) {
        const auto tinted = [&](std::uint8_t channel, int c) {
            const int multiplied = times(channel, m_multiply[c]);
            return static_cast<std::uint8_t>(multiplied
                                             + times(m_screen[c], std::max(0, pixel.a - multiplied)));
        };
        pixel = {tinted(pixel.r, 0), tinted(pixel.g, 1), tinted(pixel.b, 2), pixel.a};
    }
}

void Blender::fade(std::span<Rgba> source, const std::uint8_t *uncovered) const
{
    const unsigned flip = m_compositing.invertedMask ? 0 : 255;
    for (Rgba &pixel : source)
        pixel =
            WidePixel(pixel).scaled(uncovered ? times(m_opacity, *uncovered++ ^ flip) : m_opacity).narrowed();
}

void Blender::blend(std::span<Rgba> source, const std::uint8_t *uncovered, Rgba *target) const
{
    if (std::ranges::min(m_multiply) < 255 || std::ranges::max(m_screen) > 0)
        tint(source);
    if (uncovered || m_opacity < 255)
        fade(source, uncovered);

    if (m_compositing.isExtended())
        blendRun(source, target, [this](Rgba s, Rgba d) { return blendExtended(m_compositing, s, d); });
    else if (m_compositing.color == ColorBlend::Additive)
        blendRun(source, target, blendAdditive);
    else if (m_compositing.color == ColorBlend::Multiplicative)
        blendRun(source, target, blendMultiplicative);
    else
        blendRun(source, target, [](Rgba s, Rgba d) { return blendNormal(s, d); });
}

} // namespace furiko
