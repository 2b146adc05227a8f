// Highway compiles this file once for each instruction set.
#include "posing/point_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "posing/point_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;

// A vector holds whole points: x, y, x, y and so on.
using Tag = hn::CappedTag<float, 2 * pointsAtOnce>;
using WholeTag = hn::RebindToUnsigned<Tag>;
using Points = hn::Vec<Tag>;
constexpr int pointsInVector = static_cast<int>(hn::MaxLanes(Tag())) / 2;

HWY_INLINE Points load(const Vec2 *points)
{
    return hn::LoadU(Tag(), &points->x);
}

HWY_INLINE void store(Points value, Vec2 *points)
{
    hn::StoreU(value, Tag(), &points->x);
}

HWY_INLINE Points all(float value)
{
    return hn::Set(Tag(), value);
}

HWY_INLINE Points all(Vec2 point)
{
    return OddEven(all(point.y), all(point.x));
}

HWY_INLINE Points mix(Points from, Points to, Points share)
{
    return Add(from, Mul(Sub(to, from), share));
}

/// Mixes a few picks, whose weights stay in registers.
template <int count>
class Picked
{
public:
    HWY_INLINE explicit Picked(const KeyformMixer::Mixture &mixture, std::size_t first = 0)
    {
        for (int i = 0; i < count; ++i) {
            const KeyformMixer::Pick &pick = mixture.picks[first + i];
            m_forms[i] = mixture.forms + static_cast<std::size_t>(pick.form) * mixture.width;
            m_weights[i] = all(pick.weight);
        }
    }

    /// Mixes the vector at `i` into the row, and returns it.
    template <bool adds = false>
    HWY_INLINE Points mixInto(Vec2 *row, int i) const
    {
        Points sum = Mul(load(m_forms[0] + i), m_weights[0]);
        if constexpr (adds)
            sum = Add(load(row + i), sum);
        for (int pick = 1; pick < count; ++pick)
            sum = Add(sum, Mul(load(m_forms[pick] + i), m_weights[pick]));
        store(sum, row + i);
        return sum;
    }

    template <bool adds = false>
    HWY_INLINE void mixUpTo(int end, Vec2 *row) const
    {
        for (int i = 0; i < end; i += pointsInVector)
            mixInto<adds>(row, i);
    }

private:
    const Vec2 *m_forms[count];
    Points m_weights[count];
};

/// Calls `use` with the first few picks.
HWY_INLINE void withPicked(const KeyformMixer::Mixture &mixture, const auto &use)
{
    mixture.picks.size() == 1   ? use(Picked<1>(mixture))
    : mixture.picks.size() == 2 ? use(Picked<2>(mixture))
                                : use(Picked<mostPicksAtOnce>(mixture));
}

HWY_FLATTEN void mixRowLanes(const KeyformMixer::Mixture &mixture, bool adds, Vec2 *row)
{
    const int width = mixture.width;
    withPicked(mixture, [=](const auto &picked) HWY_ATTR {
        adds ? picked.template mixUpTo<true>(width, row) : picked.mixUpTo(width, row);
    });
    for (std::size_t first = mostPicksAtOnce; first < mixture.picks.size(); first += mostPicksAtOnce)
        Picked<mostPicksAtOnce>(mixture, first).mixUpTo<true>(width, row);
}

/// Loads two neighbouring grid points for every other point. The points' indices are in the even lanes.
template <typename AnyTag>
HWY_INLINE hn::Vec<AnyTag> pairsAt(AnyTag tag, const Vec2 *grid, const std::uint32_t *indices)
{
    if constexpr (constexpr std::size_t lanes = hn::MaxLanes(AnyTag()); lanes == 4)
        return LoadU(tag, &grid[*indices].x);
    else
        return Combine(tag, pairsAt(hn::Half<AnyTag>(), grid, indices + lanes / 2),
                       pairsAt(hn::Half<AnyTag>(), grid, indices));
}

struct Corners {
    Points left, right;
};

/// Loads, for each point, the grid point at its index and the next one.
HWY_INLINE Corners cornersAt(const Vec2 *grid, const std::uint32_t *indices)
{
    const hn::Repartition<std::uint64_t, Tag> pairs;
    const auto first = BitCast(pairs, pairsAt(Tag(), grid, indices)),
               second = BitCast(pairs, pairsAt(Tag(), grid, indices + 2));
    return {BitCast(Tag(), InterleaveLower(pairs, first, second)),
            BitCast(Tag(), InterleaveUpper(pairs, first, second))};
}

/// Receives the mapped points.
struct Mapped {
    HWY_INLINE void put(int i, Points mapped) const
    {
        mapped = Mul(mapped, all(Vec2{1, ySign}));
        if (count - i >= pointsInVector)
            return store(mapped, points + i);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
        BlendedStore(mapped, FirstN(Tag(), 2 * (count - i)), Tag(), &points[i].x);
#else // Elsewhere that would read and write the whole vector.
        std::array<Vec2, pointsInVector> whole;
        store(mapped, whole.data());
        std::copy_n(whole.begin(), count - i, points + i);
#endif
    }

    Vec2 *points;
    int count;
    float ySign;
};

/// Holds the cells of a warp in which some points lie. Cells are found for many points, and only then looked
/// up. In one loop each point would wait for its own cell.
class CellBatch
{
public:
    static constexpr int size = 256;

    /// Mixes the points from `first` up to `end`, and finds their cells.
    HWY_INLINE void find(const auto &picked, Vec2 *row, const Space::Shape &shape, int first, int end)
    {
        constexpr float rounder = 0x1p23f; // Adding this puts a whole number into the lowest bits.
        const Points cells = all(Vec2{static_cast<float>(shape.columns), static_cast<float>(shape.rows)});
        const Points lastCell = Sub(cells, all(1)),
                     strides = all(Vec2{1, static_cast<float>(shape.columns + 1)});
        int strayCount = 0;
        for (int i = first; i < end; i += pointsInVector) {
            const Points given = picked.mixInto(row, pointsAtOnce + i);
            const auto isInside = And(Ge(given, all(0)), Lt(given, all(1)));
            const Points place = Mul(IfThenElseZero(isInside, given), cells);
            const Points cell = Min(Trunc(place), lastCell), offsets = Mul(cell, strides);
            Store(BitCast(WholeTag(), Xor(Add(Add(offsets, all(rounder)), DupOdd(offsets)), all(rounder))),
                  WholeTag(), m_indices + 2 * (i - first));
            Store(Sub(place, cell), Tag(), m_places + 2 * (i - first));
            m_strays[strayCount] = i;
            strayCount += AllTrue(Tag(), isInside) ? 0 : 1;
        }
        m_strayCount = strayCount;
    }

    template <bool bilinear>
    HWY_INLINE void lookUp(const Space::Shape &shape, int first, int end, const Mapped out) const
    {
        const Vec2 *const upper = shape.grid, *const lower = upper + shape.columns + 1;
        for (int i = first; i < end; i += pointsInVector) {
            const auto [a, b] = cornersAt(upper, m_indices + 2 * (i - first));
            const auto [c, d] = cornersAt(lower, m_indices + 2 * (i - first));
            const Points place = Load(Tag(), m_places + 2 * (i - first)), s = DupEven(place),
                         t = DupOdd(place);
            if constexpr (bilinear) {
                out.put(i, mix(mix(a, b, s), mix(c, d, s), t));
            } else {
                const Points twist = Mul(Add(Sub(Sub(a, b), c), d), Max(Sub(Add(s, t), all(1)), all(0)));
                out.put(i, Add(Add(mix(a, b, s), Mul(Sub(c, a), t)), twist));
            }
        }
    }

    /// Maps the points that lie outside the grid, one by one.
    HWY_INLINE void mapStrays(const Space &space, const Vec2 *points, const Mapped &out) const
    {
        for (const int stray : std::span(m_strays, m_strayCount)) {
            const Points given = load(points + stray);
            std::array<std::uint8_t, 8> bits{};
            StoreMaskBits(Tag(), And(Ge(given, all(0)), Lt(given, all(1))), bits.data());
            const unsigned inside = bits[0] | bits[1] << 8, ofVector = (1u << 2 * pointsInVector) - 1;
            for (unsigned left = ~(inside & inside >> 1) & 0x5555 & ofVector; left != 0; left &= left - 1) {
                const int own = stray + std::countr_zero(left) / 2;
                if (const Vec2 mapped = space.map(points[own]); own < out.count)
                    out.points[own] = {mapped.x, mapped.y * out.ySign};
            }
        }
    }

private:
    HWY_ALIGN std::uint32_t m_indices[2 * size];
    HWY_ALIGN float m_places[2 * size];      ///< These are within the cells.
    int m_strays[size / pointsInVector + 1]; ///< These vectors have a point outside the grid.
    int m_strayCount;
};

HWY_INLINE void inheritLook(const Vec2 *row, const Placing &placing)
{
    const hn::Full128<float> four;
    const auto ownScreen = LoadU(four, &row[2].x), parentScreen = LoadU(four, placing.parentLook + 4);
    auto product = LoadU(four, &row->x) * LoadU(four, placing.parentLook),
         screen = ownScreen + (parentScreen - ownScreen * parentScreen);
    if (placing.boundsColors) {
        const auto bounded = [&](auto colors) HWY_ATTR { // NaN is dropped.
            return Min(IfThenElseZero(colors > Zero(four), colors), Set(four, 1));
        };
        product = IfThenElse(FirstN(four, 1), product, bounded(product));
        screen = bounded(screen);
    }
    StoreU(product, four, placing.look);
    StoreU(screen, four, placing.look + 4);
}

HWY_FLATTEN void mixAndPlaceLanes(const KeyformMixer::Mixture &mixture, Vec2 *row, const Placing &placing)
{
    const Space::Shape &shape = placing.space.shape();
    const Mapped out{placing.points.data(), static_cast<int>(placing.points.size()), placing.ySign};
    if (!shape.grid || out.count == 0) {
        const Points origin = all(shape.origin), across = all(shape.across), down = all(shape.down);
        return withPicked(mixture, [&](const auto &picked) HWY_ATTR {
            picked.mixUpTo(pointsAtOnce, row);
            inheritLook(row, placing);
            for (int i = 0; i < out.count; i += pointsInVector) {
                const Points given = picked.mixInto(row, pointsAtOnce + i);
                out.put(i, Add(Add(origin, Mul(across, DupEven(given))), Mul(down, DupOdd(given))));
            }
        });
    }
    CellBatch batch;
    for (int first = 0; first < out.count; first += CellBatch::size) {
        const int end = std::min(out.count, first + CellBatch::size);
        withPicked(mixture, [&](const auto &picked) HWY_ATTR {
            picked.mixUpTo(pointsAtOnce, row);
            batch.find(picked, row, shape, first, end);
        });
        inheritLook(row, placing);
        shape.isBilinear ? batch.lookUp<true>(shape, first, end, out)
                         : batch.lookUp<false>(shape, first, end, out);
        batch.mapStrays(placing.space, row + pointsAtOnce, out);
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(mixRowLanes);
HWY_EXPORT(mixAndPlaceLanes);

void mixRows(const KeyformMixer::Mixture &mixture, bool adds, Vec2 *row)
{
    HWY_DYNAMIC_DISPATCH(mixRowLanes)(mixture, adds, row);
}

void mixAndPlace(const KeyformMixer::Mixture &mixture, Vec2 *row, const Placing &placing)
{
    HWY_DYNAMIC_DISPATCH(mixAndPlaceLanes)(mixture, row, placing);
}

} // namespace furiko
#endif
