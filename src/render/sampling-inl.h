#if defined(FURIKO_SAMPLING) == defined(HWY_TARGET_TOGGLE) // Each instruction set includes this once.
#ifdef FURIKO_SAMPLING
#undef FURIKO_SAMPLING
#else
#define FURIKO_SAMPLING
#endif

#include "pixels-inl.h"

#include <hwy/cache_control.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

/// Holds the four texels around each sample, and the sample's position among them.
struct Texels {
    Pixels topLeft, topRight, bottomLeft, bottomRight;
    Wholes x, y; ///< The coordinates have eight bits of fraction.

    /// Returns zero for each sample whose four texels are equal.
    HWY_INLINE Pixels differences() const
    {
        return Or(Or(Xor(topLeft, topRight), Xor(topLeft, bottomLeft)), Xor(topLeft, bottomRight));
    }

    HWY_INLINE Wide filtered() const
    {
        const Halves across = twice(ShiftLeft<7>(And(x, all(255)))),
                     down = twice(ShiftLeft<7>(And(y, all(255))));
        return mix(mix(widened(topLeft), widened(topRight), across),
                   mix(widened(bottomLeft), widened(bottomRight), across), down);
    }
};

/// Loads the texel at the index and the next texel, for the first two of each four samples.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> pairsAt(Tag tag, const Rgba *texels, const std::int32_t *indices)
{
    if constexpr (constexpr std::size_t lanes = hn::MaxLanes(Tag()); lanes == 2)
        return LoadU(tag, reinterpret_cast<const std::uint32_t *>(texels + *indices));
    else
        return Combine(tag, pairsAt(hn::Half<Tag>(), texels, indices + (lanes == 4 ? 1 : lanes / 2)),
                       pairsAt(hn::Half<Tag>(), texels, indices));
}

/// Chooses the mipmaps that a triangle is read from, as a graphics card would.
struct Mipmaps {
    /// `uvAcross` and `uvDown` are the changes in texture coordinates from one pixel to the next.
    HWY_INLINE Mipmaps(std::span<const Image> levels, const std::array<Vec2, 3> &uvs, Vec2 uvAcross,
                       Vec2 uvDown)
    {
        const auto squaredTexels = [&](Vec2 uv) {
            const Vec2 step{uv.x * static_cast<float>(levels[0].width),
                            uv.y * static_cast<float>(levels[0].height)};
            return dot(step, step);
        };
        // A float's exponent is its logarithm, and a parabola bends its fraction to within 0.008 of the rest.
        const auto bits =
            std::bit_cast<std::int32_t>(std::max(squaredTexels(uvAcross), squaredTexels(uvDown)));
        const int fraction = bits >> 15 & 255;
        const int level =
            std::clamp(((bits >> 15) - 127 * 256 + (fraction * (256 - fraction) * 89 >> 16)) / 2, 0,
                       256 * (static_cast<int>(levels.size()) - 1));
        coarser = &levels[(level + 255) / 256];
        finerShare = (-level & 255) << 7;
        const auto [left, right] = std::minmax({uvs[0].x, uvs[1].x, uvs[2].x});
        const auto [top, bottom] = std::minmax({uvs[0].y, uvs[1].y, uvs[2].y});
        wraps = !(std::min(left, 1 - right) * static_cast<float>(coarser->width) > 0.5f
                  && std::min(top, 1 - bottom) * static_cast<float>(coarser->height) > 0.5f);
    }

    const Image *coarser; ///< The finer mipmap lies just before this one in the list.
    int finerShare;       ///< The share is in 32,768ths.
    bool wraps;           ///< A texel may be needed from beyond an edge of the texture.
};

/// Queues pixels to be sampled from one pair of mipmaps, with trilinear filtering and wrapping. They are
/// packed tightly, since most triangles are narrower than a vector. Each stage is done for all of them before
/// the next, so that no sample waits for the memory of the one before.
class Samples
{
public:
    /// Covers up to a vector of pixels in one row.
    struct Run {
        int offset; ///< The offset is within the strip.
        int count;
    };

    bool isFull() const { return m_count >= capacity; }
    bool isFor(const Mipmaps &mipmaps) const
    {
        return m_coarser == mipmaps.coarser && m_wraps == mipmaps.wraps;
    }

    /// Switches to other mipmaps. The queue must be empty.
    void turnTo(const Mipmaps &mipmaps)
    {
        std::tie(m_coarser, m_wraps) = std::tie(mipmaps.coarser, mipmaps.wraps);
    }

    HWY_INLINE void add(Run run, Floats u, Floats v, Wholes finerShare)
    {
        const int count = m_count, runCount = m_runCount;
        StoreU(u, FloatTag(), m_u + count);
        StoreU(v, FloatTag(), m_v + count);
        StoreU(finerShare, WholeTag(), m_finerShares + count);
        m_runs[runCount] = run;
        m_runCount = runCount + (run.count > 0 ? 1 : 0);
        m_count = count + run.count;
    }

    /// Calls `use(pixels, offset)` for each run that has paint, padded with blanks, and empties the queue.
    HWY_INLINE void flush(const auto &use)
    {
        m_wraps ? read<true>() : read<false>();
        const std::uint32_t *colors = m_colors;
        for (const Run &run : std::span(m_runs, m_runCount)) {
            const Pixels pixels = IfThenElseZero(FirstN(PixelTag(), run.count), LoadU(PixelTag(), colors));
            colors += run.count;
            if (!areBlank(pixels))
                use(pixels, run.offset);
        }
        m_count = m_runCount = 0;
    }

private:
    static constexpr int capacity = 512, room = capacity + 2 * pixelsAtOnce;

    /// Finds the texels of the vector at `i`.
    template <bool wraps>
    HWY_INLINE void locate(int i, const Rgba *pixels, ImageSize size)
    {
        const auto placeOf = [](Floats share, int side) HWY_ATTR {
            constexpr float rounder = 0x1p23f + 256; // Adding this rounds a number into the lowest bits.
            const Floats inside = wraps ? Sub(share, Floor(share)) : share;
            const Wholes place = Sub(BitCast(WholeTag(), Add(Mul(inside, all(256 * static_cast<float>(side))),
                                                             all(rounder - 128))),
                                     all(std::bit_cast<int>(rounder)));
            return wraps ? Clamp(place, all(-256), all(256 * side - 1))
                         : Clamp(place, all(0), all(256 * (side - 1) - 1));
        };
        const Wholes x = placeOf(Load(FloatTag(), m_u + i), size.width),
                     y = placeOf(Load(FloatTag(), m_v + i), size.height);
        Store(x, WholeTag(), m_x + i);
        Store(y, WholeTag(), m_y + i);
        Store(Add(Mul(ShiftRight<8>(y), all(size.width)), ShiftRight<8>(x)), WholeTag(), m_indices + i);
        if constexpr (!wraps) {
            hwy::Prefetch(pixels + m_indices[i]);
            hwy::Prefetch(pixels + m_indices[i] + size.width);
        }
    }

    template <bool wraps>
    HWY_INLINE Texels fetch(int i, const Rgba *pixels, ImageSize size) const
    {
        Texels texels{.x = Load(WholeTag(), m_x + i), .y = Load(WholeTag(), m_y + i)};
        const auto fetchRow = [&](int down, Pixels &left, Pixels &right) HWY_ATTR {
            if constexpr (wraps) {
                const auto wrapped = [](Wholes place, int step, int side) HWY_ATTR {
                    const Wholes index = Add(ShiftRight<8>(place), all(step));
                    return IfThenElse(Lt(index, all(0)), all(side - 1),
                                      IfThenZeroElse(Eq(index, all(side)), index));
                };
                const Wholes row = Mul(wrapped(texels.y, down, size.height), all(size.width));
                const auto *words = reinterpret_cast<const std::uint32_t *>(pixels);
                left = GatherIndex(PixelTag(), words, Add(row, wrapped(texels.x, 0, size.width)));
                right = GatherIndex(PixelTag(), words, Add(row, wrapped(texels.x, 1, size.width)));
            } else {
                // Two texels side by side are fetched as one, which many processors do faster than a gather.
                const Rgba *row = pixels + down * size.width;
                const Pixels low = pairsAt(PixelTag(), row, m_indices + i),
                             high = pairsAt(PixelTag(), row, m_indices + i + 2);
                const Pixels even = InterleaveLower(PixelTag(), low, high),
                             odd = InterleaveUpper(PixelTag(), low, high);
                left = InterleaveLower(PixelTag(), even, odd);
                right = InterleaveUpper(PixelTag(), even, odd);
            }
        };
        fetchRow(0, texels.topLeft, texels.topRight);
        fetchRow(1, texels.bottomLeft, texels.bottomRight);
        return texels;
    }

    template <bool wraps>
    HWY_NOINLINE HWY_FLATTEN void read()
    {
        const int count = m_count;
        if (count == 0)
            return;
        add({}, all(0.0f), all(0.0f), all(0)); // This pads the last vector.
        const Rgba *pixels = m_coarser->pixels.data();
        ImageSize size{m_coarser->width, m_coarser->height};
        for (int i = 0; i < count; i += pixelsInVector)
            locate<wraps>(i, pixels, size);

        // Most of a texture is blank or flat, and there the finer mipmap is too.
        int detailed[room / pixelsInVector], detailedCount = 0;
        for (int i = 0; i < count; i += pixelsInVector) {
            const Texels texels = fetch<wraps>(i, pixels, size);
            const Pixels differences = texels.differences();
            if (areBlank(differences)) {
                Store(texels.topLeft, PixelTag(), m_colors + i);
                continue;
            }
            const Pixels share = IfThenZeroElse(Eq(differences, Zero(PixelTag())),
                                                BitCast(PixelTag(), Load(WholeTag(), m_finerShares + i)));
            Store(BitCast(WholeTag(), share), WholeTag(), m_finerShares + i);
            Store(narrowed(texels.filtered()), PixelTag(), m_colors + i);
            detailed[detailedCount] = i;
            detailedCount += areBlank(share) ? 0 : 1;
        }
        if (detailedCount == 0)
            return;

        pixels = m_coarser[-1].pixels.data();
        size = {m_coarser[-1].width, m_coarser[-1].height};
        for (const int i : std::span(detailed, detailedCount))
            locate<wraps>(i, pixels, size);
        for (const int i : std::span(detailed, detailedCount))
            Store(narrowed(mix(widened(Load(PixelTag(), m_colors + i)),
                               fetch<wraps>(i, pixels, size).filtered(),
                               twice(Load(WholeTag(), m_finerShares + i)))),
                  PixelTag(), m_colors + i);
    }

    const Image *m_coarser = nullptr;
    bool m_wraps = false;
    int m_count = 0, m_runCount = 0;
    Run m_runs[room];
    HWY_ALIGN float m_u[room], m_v[room];
    HWY_ALIGN std::int32_t m_finerShares[room], m_x[room], m_y[room], m_indices[room];
    HWY_ALIGN std::uint32_t m_colors[room];
};

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
