#if defined(FURIKO_SAMPLING) == defined(HWY_TARGET_TOGGLE) // Once for each instruction set.
#ifdef FURIKO_SAMPLING
#undef FURIKO_SAMPLING
#else
#define FURIKO_SAMPLING
#endif

#include "furiko/core/math.h"
#include "pixels-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

/// The four texels around each sample, and where it is among them.
struct Texels {
    Pixels topLeft, topRight, bottomLeft, bottomRight;
    Wholes x, y; ///< With eight bits of fraction.

    HWY_INLINE bool areFlat() const
    {
        return areBlank(Or(Or(Xor(topLeft, topRight), Xor(topLeft, bottomLeft)), Xor(topLeft, bottomRight)));
    }

    HWY_INLINE Wide filtered() const
    {
        const Halves across = twice(ShiftLeft<7>(And(x, all(255)))),
                     down = twice(ShiftLeft<7>(And(y, all(255))));
        return mix(mix(widened(topLeft), widened(topRight), across),
                   mix(widened(bottomLeft), widened(bottomRight), across), down);
    }
};

/// For two samples of each half of a vector, the texel at its index and the next.
HWY_INLINE Pixels pairsAt(const Rgba *texels, const std::int32_t *indices)
{
    const hn::Full128<std::uint32_t> block;
    const auto twoFrom = [&](int lane) HWY_ATTR {
        const auto pairAt = [&](int own) HWY_ATTR {
            return LoadU(hn::Full64<std::uint32_t>(),
                         reinterpret_cast<const std::uint32_t *>(texels + indices[own]));
        };
        return Combine(block, pairAt(lane + 1), pairAt(lane));
    };
#if HWY_MAX_BYTES > 16
    return Combine(PixelTag(), twoFrom(4), twoFrom(0));
#else
    return twoFrom(0);
#endif
}

/// `wraps` may be false only if no sample that counts needs a texel from beyond an edge.
template <bool wraps>
HWY_INLINE Texels texelsAt(const Image &image, Floats u, Floats v)
{
    const auto placeOf = [](Floats share, int size) HWY_ATTR {
        const Floats inside = wraps ? Sub(share, Floor(share)) : share;
        const Wholes place = NearestInt(Sub(Mul(inside, all(256 * static_cast<float>(size))), all(128.0f)));
        return wraps ? Clamp(place, all(-256), all(256 * size - 1))
                     : Clamp(place, all(0), all(256 * (size - 1) - 1));
    };
    const Wholes x = placeOf(u, image.width), y = placeOf(v, image.height);
    const Wholes left = ShiftRight<8>(x), top = ShiftRight<8>(y), width = all(image.width);
    if constexpr (wraps) {
        const auto wrapped = [](Wholes index, int size) HWY_ATTR {
            return IfThenElse(Lt(index, all(0)), all(size - 1), IfThenZeroElse(Eq(index, all(size)), index));
        };
        const auto at = [&](int right, int down) HWY_ATTR {
            return GatherIndex(PixelTag(), reinterpret_cast<const std::uint32_t *>(image.pixels.data()),
                               Add(Mul(wrapped(Add(top, all(down)), image.height), width),
                                   wrapped(Add(left, all(right)), image.width)));
        };
        return {at(0, 0), at(1, 0), at(0, 1), at(1, 1), x, y};
    } else {
        // Two texels side by side are fetched as one. Many processors do that faster one by one than by a
        // gather.
        HWY_ALIGN std::int32_t indices[pixelsInVector];
        Store(Add(Mul(top, width), left), WholeTag(), indices);
        const auto fetch = [&](int row, Pixels &first, Pixels &second) HWY_ATTR {
            const Pixels low = pairsAt(image.row(row), indices), high = pairsAt(image.row(row), indices + 2);
            const Pixels even = InterleaveLower(PixelTag(), low, high),
                         odd = InterleaveUpper(PixelTag(), low, high);
            first = InterleaveLower(PixelTag(), even, odd);
            second = InterleaveUpper(PixelTag(), even, odd);
        };
        Texels texels{.x = x, .y = y};
        fetch(0, texels.topLeft, texels.topRight);
        fetch(1, texels.bottomLeft, texels.bottomRight);
        return texels;
    }
}

/// Reads a texture across a triangle as a graphics card does: bilinear, between two mipmaps, repeating.
class TriangleSampler
{
public:
    HWY_INLINE TriangleSampler(const Texture &texture, const std::array<Vec2, 3> &corners,
                               const std::array<Vec2, 3> &uvs)
        : m_corner(corners[0])
        , m_cornerUv(uvs[0])
    {
        const Vec2 b = corners[1] - m_corner, c = corners[2] - m_corner;
        const Vec2 uvB = uvs[1] - m_cornerUv, uvC = uvs[2] - m_cornerUv;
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
        m_coarseShare = static_cast<int>((level - static_cast<float>(finer)) * 256) << 7;
        m_finer = &levels[finer];
        m_coarser = &levels[m_coarseShare == 0 ? finer : finer + 1];

        const Vec2 edge{0.5f / static_cast<float>(m_coarser->width),
                        0.5f / static_cast<float>(m_coarser->height)};
        m_wraps = !std::ranges::all_of(uvs, [=](Vec2 uv) {
            return uv.x > edge.x && uv.x < 1 - edge.x && uv.y > edge.y && uv.y < 1 - edge.y;
        });
    }

    bool wraps() const { return m_wraps; }

    /// Calls `use(pixels, column)` for each vector of a row's pixels that has any paint. Those beyond
    /// `columns` are blank.
    template <bool wraps>
    HWY_INLINE void sample(Extent columns, int row, const auto &use) const
    {
        const Vec2 offset =
            Vec2{static_cast<float>(columns.first) + 0.5f, static_cast<float>(row) + 0.5f} - m_corner;
        const Vec2 start = m_cornerUv + m_uvAcross * offset.x + m_uvDown * offset.y;
        // Each row is far from the last in memory, and would otherwise wait for its texels.
        const Vec2 ahead = start + m_uvDown * 3 + m_uvAcross * (static_cast<float>(columns.size()) / 2);
        for (const Image *image : {m_coarser, m_finer}) {
            const Rgba *texel =
                image->row(static_cast<int>(within(ahead.y, 0, 0.999f) * static_cast<float>(image->height)))
                + static_cast<int>(within(ahead.x, 0, 0.999f) * static_cast<float>(image->width));
            for (const int down : {0, image == m_finer ? image->width : 0}) {
                hwy::Prefetch(texel + down - 8);
                hwy::Prefetch(texel + down + 8);
            }
        }
        const Floats last = all(static_cast<float>(columns.size() - 1));
        Floats steps = Iota(FloatTag(), 0);
        for (int column = columns.first; column < columns.end;
             column += pixelsInVector, steps = Add(steps, all(static_cast<float>(pixelsInVector)))) {
            const Floats taken = Min(steps, last);
            const Floats u = Add(all(start.x), Mul(taken, all(m_uvAcross.x))),
                         v = Add(all(start.y), Mul(taken, all(m_uvAcross.y)));
            // Most of a texture is blank or flat, and so then is the finer mipmap.
            const Texels coarse = texelsAt<wraps>(*m_coarser, u, v);
            Pixels pixels = coarse.topLeft;
            if (!coarse.areFlat())
                pixels = narrowed(m_coarseShare == 0
                                      ? coarse.filtered()
                                      : mix(texelsAt<wraps>(*m_finer, u, v).filtered(), coarse.filtered(),
                                            pairOf(m_coarseShare, m_coarseShare)));
            else if (areBlank(pixels))
                continue;
            use(IfThenElseZero(RebindMask(PixelTag(), Le(steps, last)), pixels), column);
        }
    }

private:
    Vec2 m_corner, m_cornerUv;
    Vec2 m_uvAcross, m_uvDown; ///< For each pixel.
    const Image *m_finer, *m_coarser;
    int m_coarseShare; ///< In 32,768ths.
    bool m_wraps;
};

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
