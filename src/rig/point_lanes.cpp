// Highway compiles this file once for each instruction set.
#include "point_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "point_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;

// A vector holds whole points: x, y, x, y and so on.
using Tag = hn::CappedTag<float, 2 * pointsAtOnce>;
using WholeTag = hn::RebindToSigned<Tag>;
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

/// A few picks at a time, so that their weights stay in registers.
template <int count, bool adds>
HWY_INLINE void mixSome(const Vec2 *forms, const KeyformMixer::Pick *picks, int width, Vec2 *row)
{
    const Vec2 *picked[count];
    Points weights[count];
    for (int pick = 0; pick < count; ++pick) {
        picked[pick] = forms + static_cast<std::size_t>(picks[pick].form) * width;
        weights[pick] = all(picks[pick].weight);
    }
    for (int i = 0; i < width; i += pointsInVector) {
        Points sum = Mul(load(picked[0] + i), weights[0]);
        if constexpr (adds)
            sum = Add(load(row + i), sum);
        for (int pick = 1; pick < count; ++pick)
            sum = Add(sum, Mul(load(picked[pick] + i), weights[pick]));
        store(sum, row + i);
    }
}

template <bool adds>
HWY_INLINE void mixAll(const Vec2 *forms, std::span<const KeyformMixer::Pick> picks, int width, Vec2 *row)
{
    if (picks.size() == 1)
        return mixSome<1, adds>(forms, picks.data(), width, row);
    if (picks.size() == 2)
        return mixSome<2, adds>(forms, picks.data(), width, row);
    mixSome<4, adds>(forms, picks.data(), width, row);
    for (std::size_t first = 4; first < picks.size(); first += 4)
        mixSome<4, true>(forms, &picks[first], width, row);
}

void mixRowLanes(const Vec2 *forms, std::span<const KeyformMixer::Pick> picks, int width, bool adds,
                 Vec2 *row)
{
    adds ? mixAll<true>(forms, picks, width, row) : mixAll<false>(forms, picks, width, row);
}

/// The last vector overlaps the one before, so that no point is left over.
template <typename MapOne>
HWY_INLINE void forEachVector(std::span<const Vec2> points, const MapOne &mapOne)
{
    const int last = static_cast<int>(points.size()) - pointsInVector;
    for (int i = 0; i < last; i += pointsInVector)
        mapOne(i);
    mapOne(last);
}

struct Corners {
    Points left, right;
};

/// For each point, the point of the grid at its index and the next. Indices are in the even lanes.
HWY_INLINE Corners cornersAt(const Vec2 *grid, const std::int32_t *indices)
{
#if HWY_MAX_BYTES > 16
    const auto pairsFor = [&](int point) HWY_ATTR {
        const hn::Half<Tag> half;
        return Combine(Tag(), LoadU(half, &grid[indices[2 * point + 4]].x),
                       LoadU(half, &grid[indices[2 * point]].x));
    };
#else
    const auto pairsFor = [&](int point) HWY_ATTR { return load(grid + indices[2 * point]); };
#endif
    const hn::Repartition<std::uint64_t, Tag> pairs;
    const auto first = BitCast(pairs, pairsFor(0)), second = BitCast(pairs, pairsFor(1));
    return {BitCast(Tag(), InterleaveLower(pairs, first, second)),
            BitCast(Tag(), InterleaveUpper(pairs, first, second))};
}

template <bool bilinear>
HWY_INLINE void mapThroughGrid(const Space &space, const Space::Shape &shape, std::span<const Vec2> points,
                               Vec2 *out)
{
    const Vec2 *const grid = shape.grid;
    const int stride = shape.columns + 1;
    const Points cells = all(Vec2{static_cast<float>(shape.columns), static_cast<float>(shape.rows)});
    const Points lastCell = Sub(cells, all(1)), strides = all(Vec2{1, static_cast<float>(stride)});
    forEachVector(points, [&](int i) HWY_ATTR {
        const Points given = load(&points[i]);
        const auto isInside = And(Ge(given, all(0)), Lt(given, all(1)));
        const Points place = Mul(IfThenElseZero(isInside, given), cells);
        const Points cell = Min(Trunc(place), lastCell), offsets = Mul(cell, strides);
        HWY_ALIGN std::int32_t indices[2 * pointsInVector];
        Store(NearestInt(Add(offsets, DupOdd(offsets))), WholeTag(), indices);

        const auto [a, b] = cornersAt(grid, indices);
        const auto [c, d] = cornersAt(grid + stride, indices);
        const Points within = Sub(place, cell), s = DupEven(within), t = DupOdd(within);
        if constexpr (bilinear) {
            store(mix(mix(a, b, s), mix(c, d, s), t), out + i);
        } else {
            const Points twist = Mul(Add(Sub(Sub(a, b), c), d), Max(Sub(Add(s, t), all(1)), all(0)));
            store(Add(Add(mix(a, b, s), Mul(Sub(c, a), t)), twist), out + i);
        }
        if (HWY_UNLIKELY(!AllTrue(Tag(), isInside))) {
            for (int own = i; own < i + pointsInVector; ++own) {
                if (!Space::isInGrid(points[own]))
                    out[own] = space.map(points[own]);
            }
        }
    });
}

void mapPointLanes(const Space &space, const Space::Shape &shape, std::span<const Vec2> points, Vec2 *out)
{
    if (shape.grid)
        return shape.isBilinear ? mapThroughGrid<true>(space, shape, points, out)
                                : mapThroughGrid<false>(space, shape, points, out);
    const Points origin = all(shape.origin), across = all(shape.across), down = all(shape.down);
    forEachVector(points, [&](int i) HWY_ATTR {
        const Points given = load(&points[i]);
        store(Add(Add(origin, Mul(across, DupEven(given))), Mul(down, DupOdd(given))), out + i);
    });
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(mixRowLanes);
HWY_EXPORT(mapPointLanes);

void mixRows(const Vec2 *forms, std::span<const KeyformMixer::Pick> picks, int width, bool adds, Vec2 *row)
{
    HWY_DYNAMIC_DISPATCH(mixRowLanes)(forms, picks, width, adds, row);
}

void mapPoints(const Space &space, const Space::Shape &shape, std::span<const Vec2> points, Vec2 *out)
{
    HWY_DYNAMIC_DISPATCH(mapPointLanes)(space, shape, points, out);
}

} // namespace furiko
#endif
