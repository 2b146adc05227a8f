// Highway compiles this file once for each instruction set.
// The order of float operations follows the runtimes' rounding. Rearranging it moves the traces.
#include "swing_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "swing_lanes.cpp"
#include <hwy/foreach_target.h>

// This must come after foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;

constexpr float referenceFps = 30; // At this rate, a delay of 1 makes a step one unit of time.

/// For the arc tangent on 0…1, by Abramowitz and Stegun's formula 4.4.49.
constexpr std::array arcTangentTerms{-0.3333314528f, 0.1999355085f, -0.1420889944f, 0.1065626393f,
                                     -0.0752896400f, 0.0429096138f, -0.0161657367f, 0.0028662257f};

/// Views one vector of a link's lanes, from `lane` on.
template <std::size_t width>
struct Rods {
    using Link = LinkLanes<width>;
    using Tag = hn::CappedTag<float, width>;
    using Floats = hn::Vec<Tag>;

    struct Forces {
        Floats gravityX, gravityY, airTurnCosine, airTurnSine, deadZone;
        Vec2 wind;
    };

    static constexpr std::size_t stride = hn::MaxLanes(Tag());

    static HWY_INLINE Floats all(float value) { return hn::Set(Tag(), value); }
    HWY_INLINE Floats load(const typename Link::Lanes &row) const
    {
        return hn::Load(Tag(), row.data() + lane);
    }
    HWY_INLINE void store(Floats value, typename Link::Lanes &row) const
    {
        hn::Store(value, Tag(), row.data() + lane);
    }

    /// atan2(y, x), to about a unit in the last place of pi. Exact along the axes, and 0 for no direction.
    static HWY_INLINE Floats headingOf(Floats x, Floats y)
    {
        const Floats across = Abs(x);
        const Floats along = Abs(y);
        const Floats t =
            Div(Min(across, along), Max(Max(across, along), all(std::numeric_limits<float>::min())));
        const Floats t2 = Mul(t, t);
        const Floats t4 = Mul(t2, t2);
        const auto &c = arcTangentTerms;
        const Floats low =
            Add(Add(all(c[0]), Mul(all(c[1]), t2)), Mul(Add(all(c[2]), Mul(all(c[3]), t2)), t4));
        const Floats high =
            Add(Add(all(c[4]), Mul(all(c[5]), t2)), Mul(Add(all(c[6]), Mul(all(c[7]), t2)), t4));
        Floats angle = Add(t, Mul(Mul(t, t2), Add(low, Mul(high, Mul(t4, t4)))));
        angle = IfThenElse(Gt(along, across), Sub(all(pi / 2), angle), angle);
        angle = IfThenElse(Lt(x, all(0)), Sub(all(pi), angle), angle);
        return CopySign(angle, y);
    }

    static HWY_INLINE Floats sizeOf(Floats x, Floats y) { return Sqrt(Add(Mul(x, x), Mul(y, y))); }

    static HWY_INLINE auto areDirections(Floats size)
    {
        return And(Gt(size, all(0)), Le(size, all(std::numeric_limits<float>::max())));
    }

    /// Puts the link's end along (x, y) from its parent.
    HWY_INLINE void constrainToLength(Floats x, Floats y, Floats deadZone) const
    {
        const Floats size = sizeOf(x, y);
        x = Div(x, size);
        y = Div(y, size);
        if (const auto pointing = areDirections(size); HWY_UNLIKELY(!AllTrue(Tag(), pointing))) {
            const Floats oldX = Sub(load(link.x), load(parent.x)), oldY = Sub(load(link.y), load(parent.y));
            const Floats oldSize = sizeOf(oldX, oldY);
            x = IfThenElse(pointing, x, IfThenElseZero(areDirections(oldSize), Div(oldX, oldSize)));
            y = IfThenElse(pointing, y, IfThenElse(areDirections(oldSize), Div(oldY, oldSize), all(1)));
            store(IfThenElse(pointing, load(link.wasLost), all(1)), link.wasLost);
        }
        x = Add(load(parent.x), Mul(x, load(link.length)));
        store(IfThenZeroElse(Lt(Abs(x), deadZone), x), link.x); // The dead zone ignores the parent's x.
        store(Add(load(parent.y), Mul(y, load(link.length))), link.y);
    }

    HWY_INLINE Floats forceOf(Floats gravity, float wind) const
    {
        return Add(Mul(gravity, load(link.acceleration)), all(wind));
    }

    HWY_INLINE void settle(const Forces &forces) const
    {
        constrainToLength(forceOf(forces.gravityX, forces.wind.x), forceOf(forces.gravityY, forces.wind.y),
                          forces.deadZone);
        store(all(0), link.speedX);
        store(all(0), link.speedY);
        measureBend();
        store(load(link.bend), link.earlierBend);
    }

    HWY_INLINE void swing(const Forces &forces, float seconds) const
    {
        const Floats parentX = load(parent.x), parentY = load(parent.y);
        const Floats beforeX = load(link.x), beforeY = load(link.y);
        const Floats speedX = load(link.speedX), speedY = load(link.speedY);
        const Floats time = Mul(Mul(load(link.delay), all(seconds)), all(referenceFps));

        Floats rodY = Sub(beforeY, parentY);
        const Floats rodX =
            Sub(Mul(forces.airTurnCosine, Sub(beforeX, parentX)), Mul(rodY, forces.airTurnSine));
        rodY = Add(Mul(forces.airTurnSine, rodX),
                   Mul(rodY, forces.airTurnCosine)); // Runtimes use the new x here.

        const Floats fallX = Mul(Mul(forceOf(forces.gravityX, forces.wind.x), time), time);
        const Floats fallY = Mul(Mul(forceOf(forces.gravityY, forces.wind.y), time), time);
        constrainToLength(Sub(Add(Add(Add(parentX, rodX), Mul(speedX, time)), fallX), parentX),
                          Sub(Add(Add(Add(parentY, rodY), Mul(speedY, time)), fallY), parentY),
                          forces.deadZone);

        const auto stopped = Eq(time, all(0));
        const Floats mobility = load(link.mobility);
        store(IfThenElse(stopped, speedX, Mul(Div(Sub(load(link.x), beforeX), time), mobility)), link.speedX);
        store(IfThenElse(stopped, speedY, Mul(Div(Sub(load(link.y), beforeY), time), mobility)), link.speedY);
    }

    HWY_INLINE void measureBend() const
    {
        const Floats heading =
            headingOf(Sub(load(link.x), load(parent.x)), Sub(load(link.y), load(parent.y)));
        Floats bend = Sub(heading, load(parent.heading));
        bend = IfThenElse(Lt(bend, all(-pi)), Add(bend, all(2 * pi)), bend);
        bend = IfThenElse(Gt(bend, all(pi)), Sub(bend, all(2 * pi)), bend);
        store(heading, link.heading);
        store(load(link.bend), link.earlierBend);
        store(bend, link.bend);
    }

    Link &link;
    const Link &parent;
    std::size_t lane;
};

/// Calls `use` for each vector of a link, which must not be a root.
template <std::size_t width>
HWY_INLINE void forEachVector(LinkLanes<width> *link, const auto &use)
{
    for (std::size_t lane = 0; lane < width; lane += Rods<width>::stride)
        use(Rods<width>{*link, link[-1], lane});
}

using TileRods = Rods<tileWidth>;

HWY_INLINE void takeStep(std::span<TileLink> chain, const Drive &drive, const Drive::Step &step, bool settles)
{
    chain[0].x.fill(step.root.x);
    chain[0].y.fill(step.root.y);
    const TileRods::Forces forces{TileRods::all(step.gravity.x), TileRods::all(step.gravity.y),
                                  TileRods::all(step.airTurn.x), TileRods::all(step.airTurn.y),
                                  TileRods::all(drive.deadZone), drive.wind};
    for (TileLink &link : chain.subspan(1))
        forEachVector(&link, [&](const TileRods &rods) HWY_ATTR {
            settles ? rods.settle(forces) : rods.swing(forces, step.seconds);
        });
    for (TileLink &link : chain.subspan(settles ? chain.size() : 1))
        forEachVector(&link, [](const TileRods &rods) HWY_ATTR { rods.measureBend(); });
}

HWY_FLATTEN void swingTileLanes(const Drive &drive, std::span<TileLink> chain, float *bends)
{
    chain[0].heading.fill(straightDown);
    if (drive.rest)
        takeStep(chain, drive, *drive.rest, true);
    int next = 0;
    for (const Drive::Frame &frame : drive.frames) {
        for (; next < frame.endStep; ++next)
            takeStep(chain, drive, drive.steps[next], false);
        for (TileLink &link : chain.subspan(1)) {
            forEachVector(&link, [&](const TileRods &rods) HWY_ATTR {
                StoreU(Add(Mul(rods.load(link.earlierBend), TileRods::all(1 - frame.blend)),
                           Mul(rods.load(link.bend), TileRods::all(frame.blend))),
                       TileRods::Tag(), bends + rods.lane);
            });
            bends += tileWidth;
        }
    }
}

using BundleRods = Rods<bundleWidth>;

// Half of pi, in two parts of which the first is short, so that its multiples are exact.
constexpr double quarterTurnHead = 0x1.921fb544p0, quarterTurnTail = 0x1.0b4611a626331p-34;

using BundleTag = BundleRods::Tag;
using BundleFloats = BundleRods::Floats;

/// Sums Taylor's series up to the 15th power, as 1 + square / (first + 1) / (first + 2) and so on with
/// alternating signs. Terms are paired, so that few sums wait for each other.
template <int first>
HWY_INLINE auto seriesOf(auto doubles, auto square)
{
    static constexpr std::array terms = [] {
        std::array<double, 8> made{1};
        for (int i = 1; i < 8; ++i)
            made[i] = -made[i - 1] / ((2 * i + first - 1) * (2 * i + first));
        return made;
    }();
    const auto fourth = square * square;
    const auto pair = [&](int i)
                          HWY_ATTR { return Set(doubles, terms[i]) + Set(doubles, terms[i + 1]) * square; };
    return (pair(0) + pair(2) * fourth) + (pair(4) + pair(6) * fourth) * (fourth * fourth);
}

/// Computes sines and cosines as doubles that are rounded once, like those of core/math.h. Highway's own
/// functions would fuse their sums on some machines.
HWY_INLINE void computeSinCos(const BundleLanes &angles, BundleLanes &sines, BundleLanes &cosines)
{
    constexpr float widestAngle = 39'000; // The lanes reduce angles well beyond this exactly.
    const hn::CappedTag<double, bundleWidth> doubles;
    const hn::Rebind<float, decltype(doubles)> floats;
    for (std::size_t lane = 0; lane < bundleWidth; lane += Lanes(doubles)) {
        const auto all = [&](double value) HWY_ATTR { return Set(doubles, value); };
        auto angle = PromoteTo(doubles, Load(floats, &angles[lane]));
        if (HWY_UNLIKELY(!AllFalse(doubles, Abs(angle) > all(widestAngle)))) {
            std::array<double, bundleWidth> reduced{};
            std::ranges::transform(angles, reduced.begin(), [](double own) {
                return std::abs(own) > widestAngle ? std::remainder(own, 2 * std::numbers::pi) : own;
            });
            angle = LoadU(doubles, &reduced[lane]);
        }
        const auto quarters = Round(angle * all(2 / std::numbers::pi));
        const auto rest = angle - quarters * all(quarterTurnHead) - quarters * all(quarterTurnTail);
        const auto sine = seriesOf<1>(doubles, rest * rest) * rest,
                   cosine = seriesOf<0>(doubles, rest * rest);
        const auto quadrant = quarters - all(4) * Floor(quarters * all(0.25));
        const auto isOdd = Or(quadrant == all(1), quadrant == all(3));
        const auto sign = IfThenElse(quadrant > all(1.5), all(-1), all(1));
        Store(DemoteTo(floats, sign * IfThenElse(isOdd, cosine, sine)), floats, &sines[lane]);
        Store(DemoteTo(floats, sign * IfThenElse(isOdd, Neg(sine), cosine)), floats, &cosines[lane]);
    }
}

HWY_INLINE BundleFloats amountOf(const FeedLanes &feed, std::size_t lane, const float *pose)
{
    const auto of = [=](const BundleLanes &row) HWY_ATTR { return Load(BundleTag(), &row[lane]); };
    HWY_ALIGN float values[BundleRods::stride];
    for (std::size_t i = 0; i < BundleRods::stride; ++i)
        values[i] = pose[feed.parameter[lane + i]];
    BundleFloats value = Load(BundleTag(), values);
    value = IfThenElse(value < of(feed.minimum), of(feed.minimum), value); // In this form NaN is kept.
    const BundleFloats offset =
        IfThenElse(of(feed.maximum) < value, of(feed.maximum), value) - of(feed.middle);
    const BundleFloats slope =
        IfThenElse(offset > Zero(BundleTag()), of(feed.upperSlope), of(feed.lowerSlope));
    return (offset * slope + of(feed.centre)) * of(feed.gain);
}

/// Sums a bundle's inputs, and from them places its roots and turns its gravity.
HWY_INLINE void readInputs(const Bundles &bundles, BundleDrive &drive, LinkLanes<bundleWidth> &root)
{
    constexpr float airResistance = 5;
    const BundleTag tag;
    alignas(4 * bundleWidth) BundleLanes pushX, pushY, turns;
    for (std::size_t lane = 0; lane < bundleWidth; lane += BundleRods::stride) {
        BundleFloats x = Zero(tag), y = x, tiltDegrees = x;
        for (const FeedLanes &feed :
             std::span(bundles.feeds + drive.firstFeed, bundles.feeds + drive.endFeed)) {
            const BundleFloats amount = amountOf(feed, lane, bundles.pose);
            const auto shareOf = [&](const BundleLanes &feeds) HWY_ATTR {
                return IfThenZeroElse(Load(tag, &feeds[lane]) == Zero(tag), amount);
            };
            x = x + shareOf(feed.feedsX);
            y = y + shareOf(feed.feedsY);
            tiltDegrees = tiltDegrees + shareOf(feed.feedsTilt);
        }
        Store(x, tag, &pushX[lane]);
        Store(y, tag, &pushY[lane]);

        // Gravity's heading falls as the tilt rises, so the turn between two needs no arc tangent.
        const BundleFloats tilt = tiltDegrees / Set(tag, 180) * Set(tag, pi),
                           turn = Load(tag, &drive.tilt[lane]) - tilt;
        Store(tilt, tag, &drive.tilt[lane]);
        Store(turn, tag, &turns[lane]);
        if (HWY_UNLIKELY(!AllFalse(tag, Abs(turn) > Set(tag, pi)))) {
            for (float &own : std::span(turns).subspan(lane, BundleRods::stride))
                own = std::remainder(own, 2 * pi);
        }
        Store(Load(tag, &turns[lane]) / Set(tag, airResistance), tag, &turns[lane]);
    }
    computeSinCos(drive.tilt, drive.gravityX, drive.gravityY);
    computeSinCos(turns, drive.airTurnSine, drive.airTurnCosine);
    for (std::size_t lane = 0; lane < bundleWidth; lane += BundleRods::stride) {
        const auto of = [=](const BundleLanes &row) HWY_ATTR { return Load(tag, &row[lane]); };
        const BundleFloats x = of(pushX) * of(drive.gravityY) + of(pushY) * of(drive.gravityX);
        Store(x, tag, &root.x[lane]);
        // Runtimes use the new x here too.
        Store(Neg(x) * of(drive.gravityX) + of(pushY) * of(drive.gravityY), tag, &root.y[lane]);
    }
}

HWY_FLATTEN void swingBundleLanes(const Bundles &bundles, std::optional<float> seconds)
{
    for (const auto [bundle, root] : bundles.roots)
        readInputs(bundles, bundles.drives[bundle], bundles.links[root]);

    // Each link waits for its parent's square root and division. Bends are measured in that time.
    constexpr std::size_t lag = 2;
    const std::span segments = bundles.segments;
    for (std::size_t i = 0; i < segments.size() + lag; ++i) {
        if (i < segments.size()) {
            const BundleDrive &drive = bundles.drives[segments[i].bundle];
            forEachVector(&bundles.links[segments[i].link], [&](const BundleRods &rods) HWY_ATTR {
                const BundleRods::Forces forces{rods.load(drive.gravityX),      rods.load(drive.gravityY),
                                                rods.load(drive.airTurnCosine), rods.load(drive.airTurnSine),
                                                rods.load(drive.deadZone),      bundles.wind};
                seconds ? rods.swing(forces, *seconds) : rods.settle(forces);
            });
        }
        if (i >= lag && seconds)
            forEachVector(&bundles.links[segments[i - lag].link],
                          [](const BundleRods &rods) HWY_ATTR { rods.measureBend(); });
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(swingTileLanes);
HWY_EXPORT(swingBundleLanes);

void swingTile(const Drive &drive, std::span<TileLink> chain, float *bends)
{
    HWY_DYNAMIC_DISPATCH(swingTileLanes)(drive, chain, bends);
}

void swingBundles(const Bundles &bundles, std::optional<float> seconds)
{
    HWY_DYNAMIC_DISPATCH(swingBundleLanes)(bundles, seconds);
}

} // namespace furiko
#endif
