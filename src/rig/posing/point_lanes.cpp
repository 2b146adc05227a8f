// Highway compiles this file once for each instruction set.
#include "posing/point_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "posing/point_lanes.cpp"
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

/// Mixes a few picks at a time, so that their weights stay in registers.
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

struct Corners {
    Points left, right;
};

/// Loads, for each point, the grid point at its index and the next one. Indices are in the even lanes.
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

/// Returns where a vector of points starts. The last overlaps the one before, so that no point is left over.
HWY_INLINE int startOf(int vector, std::span<const Vec2> points)
{
    return std::min(vector * pointsInVector, static_cast<int>(points.size()) - pointsInVector);
}

HWY_INLINE int vectorsIn(std::span<const Vec2> points)
{
    return (static_cast<int>(points.size()) + pointsInVector - 1) / pointsInVector;
}

/// Cells are found for many points, and only then looked up. In one loop each point would wait for its own
/// cell.
template <bool bilinear>
HWY_INLINE void mapThroughGrid(const Space &space, const Space::Shape &shape, std::span<const Vec2> points,
                               Vec2 *out)
{
    constexpr int batch = 64;
    const Vec2 *const grid = shape.grid;
    const int stride = shape.columns + 1;
    const Points cells = all(Vec2{static_cast<float>(shape.columns), static_cast<float>(shape.rows)});
    const Points lastCell = Sub(cells, all(1)), strides = all(Vec2{1, static_cast<float>(stride)});
    for (int first = 0, left = vectorsIn(points); left > 0; first += batch, left -= batch) {
        HWY_ALIGN std::int32_t indices[batch][2 * pointsInVector];
        HWY_ALIGN float places[batch][2 * pointsInVector]; // Within the cells.
        int strays[batch + 1], strayCount = 0;             // Vectors that have a point outside the grid.
        const int count = std::min(left, batch);
        for (int i = 0; i < count; ++i) {
            const Points given = load(&points[startOf(first + i, points)]);
            const auto isInside = And(Ge(given, all(0)), Lt(given, all(1)));
            const Points place = Mul(IfThenElseZero(isInside, given), cells);
            const Points cell = Min(Trunc(place), lastCell), offsets = Mul(cell, strides);
            Store(NearestInt(Add(offsets, DupOdd(offsets))), WholeTag(), indices[i]);
            Store(Sub(place, cell), Tag(), places[i]);
            strays[strayCount] = i;
            strayCount += AllTrue(Tag(), isInside) ? 0 : 1;
        }
        for (int i = 0; i < count; ++i) {
            const auto [a, b] = cornersAt(grid, indices[i]);
            const auto [c, d] = cornersAt(grid + stride, indices[i]);
            const Points place = Load(Tag(), places[i]), s = DupEven(place), t = DupOdd(place);
            Vec2 *mapped = out + startOf(first + i, points);
            if constexpr (bilinear) {
                store(mix(mix(a, b, s), mix(c, d, s), t), mapped);
            } else {
                const Points twist = Mul(Add(Sub(Sub(a, b), c), d), Max(Sub(Add(s, t), all(1)), all(0)));
                store(Add(Add(mix(a, b, s), Mul(Sub(c, a), t)), twist), mapped);
            }
        }
        for (const int stray : std::span(strays, strayCount)) {
            for (int own = startOf(first + stray, points), end = own + pointsInVector; own < end; ++own) {
                if (!Space::isInGrid(points[own]))
                    out[own] = space.map(points[own]);
            }
        }
    }
}

HWY_FLATTEN void mapPointLanes(const Space &space, const Space::Shape &shape, std::span<const Vec2> points,
                               Vec2 *out)
{
    if (shape.grid)
        return shape.isBilinear ? mapThroughGrid<true>(space, shape, points, out)
                                : mapThroughGrid<false>(space, shape, points, out);
    const Points origin = all(shape.origin), across = all(shape.across), down = all(shape.down);
    for (int i = 0; i < vectorsIn(points); ++i) {
        const Points given = load(&points[startOf(i, points)]);
        store(Add(Add(origin, Mul(across, DupEven(given))), Mul(down, DupOdd(given))),
              out + startOf(i, points));
    }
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
