#include "rasterizer.h"

#include "furiko/core/math.h"
#include "pixel.h"

#include <algorithm>

namespace furiko {
namespace {

/// Clamps, and turns NaN into `lowest`.
float within(float value, float lowest, float highest)
{
    return std::min(highest, std::max(lowest, value));
}

/// Always worked out from the upper end, so that both triangles of an edge get the same bits.
float edgeAt(Vec2 upper, Vec2 lower, float y)
{
    return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
}

/// A walk through one mipmap, in texels with 24 bits of fraction.
class TexelWalk
{
public:
    TexelWalk(const Image &image, Vec2 uv, Vec2 step)
        : m_image(image)
        , m_x(fixed(uv.x, image.width) - one / 2)
        , m_y(fixed(uv.y, image.height) - one / 2)
        , m_stepX(fixed(step.x, image.width))
        , m_stepY(fixed(step.y, image.height))
    {}

    /// Whether the next `count` samples need no texel from beyond an edge.
    bool staysInside(std::int64_t count) const
    {
        const auto inside = [&](std::int64_t at, std::int64_t step, int size) {
            return std::min(at, at + step * (count - 1)) >= 0
                   && std::max(at, at + step * (count - 1)) < (size - 1) * one;
        };
        return inside(m_x, m_stepX, m_image.width) && inside(m_y, m_stepY, m_image.height);
    }

    template <bool wraps>
    WidePixel next()
    {
        const auto index = [](std::int64_t at, int size) {
            return static_cast<int>(wraps ? (at % size + size) % size : at);
        };
        const int left = index(m_x >> fractionBits, m_image.width);
        const int right = index(left + 1, m_image.width);
        const int top = index(m_y >> fractionBits, m_image.height);
        const Rgba *above = m_image.row(top);
        const Rgba *below = m_image.row(index(top + 1, m_image.height));
        const auto across = static_cast<unsigned>(m_x >> (fractionBits - 8) & 255);
        const auto down = static_cast<unsigned>(m_y >> (fractionBits - 8) & 255);
        m_x += m_stepX;
        m_y += m_stepY;

        // Most of a texture is blank or flat.
        const auto bits = [](Rgba texel) { return std::bit_cast<std::uint32_t>(texel); };
        const std::uint32_t first = bits(above[left]);
        if (((first ^ bits(above[right])) | (first ^ bits(below[left])) | (first ^ bits(below[right]))) == 0)
            return WidePixel(above[left]);
        return mix(mix(WidePixel(above[left]), WidePixel(above[right]), across),
                   mix(WidePixel(below[left]), WidePixel(below[right]), across), down);
    }

private:
    static constexpr int fractionBits = 24;
    static constexpr std::int64_t one = 1 << fractionBits;

    static std::int64_t fixed(float share, int size)
    {
        constexpr float farthest =
            1024; // Repeats of the texture; it keeps a whole row's walk within 64 bits.
        return static_cast<std::int64_t>(static_cast<double>(within(share, -farthest, farthest)) * size
                                         * one);
    }

    const Image &m_image;
    std::int64_t m_x, m_y;
    std::int64_t m_stepX, m_stepY;
};

template <bool wraps>
void sampleRun(TexelWalk finer, TexelWalk coarser, unsigned coarseShare, std::span<Rgba> out)
{
    if (coarseShare == 0) {
        for (Rgba &pixel : out)
            pixel = finer.next<wraps>().narrowed();
    } else {
        for (Rgba &pixel : out)
            pixel = mix(finer.next<wraps>(), coarser.next<wraps>(), coarseShare).narrowed();
    }
}

} // namespace

Extent Extent::covered(float from, float to, Extent limit)
{
    const auto firstCentreFrom = [&](float edge) {
        const float at = within(edge - 0.5f, static_cast<float>(limit.first), static_cast<float>(limit.end));
        const auto whole = static_cast<int>(at);
        return whole + (static_cast<float>(whole) < at ? 1 : 0);
    };
    return {firstCentreFrom(from), firstCentreFrom(to)};
}

TriangleRows::TriangleRows(std::array<Vec2, 3> corners)
    : m_corners(corners)
{
    for (const int upper : {0, 1, 0}) {
        if (m_corners[upper + 1].y < m_corners[upper].y)
            std::swap(m_corners[upper], m_corners[upper + 1]);
    }
}

Extent TriangleRows::columns(int row, Extent limit) const
{
    const float y = static_cast<float>(row) + 0.5f;
    const auto &[top, middle, bottom] = m_corners;
    const float longSide = edgeAt(top, bottom, y);
    const float shortSide = y < middle.y ? edgeAt(top, middle, y) : edgeAt(middle, bottom, y);
    return Extent::covered(std::min(longSide, shortSide), std::max(longSide, shortSide), limit);
}

TriangleSampler::TriangleSampler(const Texture &texture, const std::array<Vec2, 3> &corners,
                                 const std::array<Vec2, 3> &uvs)
    : m_corner(corners[0])
    , m_cornerUv(uvs[0])
{
    const Vec2 b = corners[1] - m_corner;
    const Vec2 c = corners[2] - m_corner;
    const Vec2 uvB = uvs[1] - m_cornerUv;
    const Vec2 uvC = uvs[2] - m_cornerUv;
    m_uvAcross = (uvB * c.y - uvC * b.y) / cross(b, c);
    m_uvDown = (uvC * b.x - uvB * c.x) / cross(b, c);

    const std::span<const Image> levels = texture.levels();
    const auto texels = [&](Vec2 uv) {
        return norm(
            {uv.x * static_cast<float>(levels[0].width), uv.y * static_cast<float>(levels[0].height)});
    };
    const float level = within(math::log2(std::max(texels(m_uvAcross), texels(m_uvDown))), 0,
                               static_cast<float>(levels.size() - 1));
    const auto finer = static_cast<std::size_t>(level);
    m_finer = &levels[finer];
    m_coarser = &levels[std::min(finer + 1, levels.size() - 1)];
    m_coarseShare = static_cast<unsigned>((level - static_cast<float>(finer)) * 256);
}

void TriangleSampler::sample(int column, int row, std::span<Rgba> out) const
{
    const Vec2 offset = Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} - m_corner;
    const Vec2 uv = m_cornerUv + m_uvAcross * offset.x + m_uvDown * offset.y;
    const TexelWalk finer(*m_finer, uv, m_uvAcross);
    const TexelWalk coarser(*m_coarser, uv, m_uvAcross);
    if (finer.staysInside(std::ssize(out)) && coarser.staysInside(std::ssize(out)))
        sampleRun<false>(finer, coarser, m_coarseShare, out);
    else
        sampleRun<true>(finer, coarser, m_coarseShare, out);
}

} // namespace furiko
