// Engine's step over SIMD lanes, operation for operation, so that the two give the same bits.
// Highway compiles this file once for each instruction set.

#include "batch_tile.h"

#include "angles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch_tile.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;
using Tag = hn::CappedTag<float, tileWidth>;
using Floats = hn::Vec<Tag>;

HWY_INLINE Floats all(float value)
{
    return hn::Set(Tag(), value);
}

HWY_INLINE Floats load(const TileLink::Lanes &row, std::size_t lane)
{
    return hn::Load(Tag(), row.data() + lane);
}

HWY_INLINE void store(Floats value, TileLink::Lanes &row, std::size_t lane)
{
    hn::Store(value, Tag(), row.data() + lane);
}

HWY_INLINE Floats headingOf(Floats x, Floats y)
{
    const Floats across = Abs(x);
    const Floats along = Abs(y);
    const Floats t = Div(Min(across, along), Max(Max(across, along), all(std::numeric_limits<float>::min())));
    const Floats t2 = Mul(t, t);
    const Floats t4 = Mul(t2, t2);
    const auto &c = arcTangentTerms;
    const Floats low = Add(Add(all(c[0]), Mul(all(c[1]), t2)), Mul(Add(all(c[2]), Mul(all(c[3]), t2)), t4));
    const Floats high = Add(Add(all(c[4]), Mul(all(c[5]), t2)), Mul(Add(all(c[6]), Mul(all(c[7]), t2)), t4));
    Floats angle = Add(t, Mul(Mul(t, t2), Add(low, Mul(high, Mul(t4, t4)))));
    angle = IfThenElse(Gt(along, across), Sub(all(pi / 2), angle), angle);
    angle = IfThenElse(Lt(x, all(0)), Sub(all(pi), angle), angle);
    return CopySign(angle, y);
}

HWY_INLINE Floats sizeOf(Floats x, Floats y)
{
    return Sqrt(Add(Mul(x, x), Mul(y, y)));
}

HWY_INLINE auto areDirections(Floats size)
{
    return And(Gt(size, all(0)), Le(size, all(std::numeric_limits<float>::max())));
}

/// Puts the link's end along (x, y) from its parent.
HWY_INLINE void hang(TileLink &link, const TileLink &parent, std::size_t lane, Floats x, Floats y,
                     float deadZone)
{
    const Floats size = sizeOf(x, y);
    x = Div(x, size);
    y = Div(y, size);
    if (const auto pointing = areDirections(size); HWY_UNLIKELY(!AllTrue(Tag(), pointing))) {
        const Floats oldX = Sub(load(link.x, lane), load(parent.x, lane));
        const Floats oldY = Sub(load(link.y, lane), load(parent.y, lane));
        const Floats oldSize = sizeOf(oldX, oldY);
        x = IfThenElse(pointing, x, IfThenElseZero(areDirections(oldSize), Div(oldX, oldSize)));
        y = IfThenElse(pointing, y, IfThenElse(areDirections(oldSize), Div(oldY, oldSize), all(1)));
    }
    x = Add(load(parent.x, lane), Mul(x, load(link.length, lane)));
    store(IfThenZeroElse(Lt(Abs(x), all(deadZone)), x), link.x, lane);
    store(Add(load(parent.y, lane), Mul(y, load(link.length, lane))), link.y, lane);
}

HWY_INLINE Floats forceOn(const TileLink &link, std::size_t lane, float gravity, float wind)
{
    return Add(Mul(all(gravity), load(link.acceleration, lane)), all(wind));
}

HWY_INLINE void swing(TileLink &link, const TileLink &parent, std::size_t lane, const Drive &drive,
                      const Drive::Step &step)
{
    const Floats parentX = load(parent.x, lane);
    const Floats parentY = load(parent.y, lane);
    const Floats beforeX = load(link.x, lane);
    const Floats beforeY = load(link.y, lane);
    const Floats speedX = load(link.speedX, lane);
    const Floats speedY = load(link.speedY, lane);
    const Floats time = Mul(Mul(load(link.delay, lane), all(step.seconds)), all(referenceFps));

    Floats rodY = Sub(beforeY, parentY);
    const Floats rodX = Sub(Mul(all(step.airTurn.x), Sub(beforeX, parentX)), Mul(rodY, all(step.airTurn.y)));
    rodY = Add(Mul(all(step.airTurn.y), rodX), Mul(rodY, all(step.airTurn.x)));
    const Floats fallX = Mul(Mul(forceOn(link, lane, step.gravity.x, drive.wind.x), time), time);
    const Floats fallY = Mul(Mul(forceOn(link, lane, step.gravity.y, drive.wind.y), time), time);
    hang(link, parent, lane, Sub(Add(Add(Add(parentX, rodX), Mul(speedX, time)), fallX), parentX),
         Sub(Add(Add(Add(parentY, rodY), Mul(speedY, time)), fallY), parentY), drive.deadZone);

    const auto stopped = Eq(time, all(0));
    const Floats mobility = load(link.mobility, lane);
    store(IfThenElse(stopped, speedX, Mul(Div(Sub(load(link.x, lane), beforeX), time), mobility)),
          link.speedX, lane);
    store(IfThenElse(stopped, speedY, Mul(Div(Sub(load(link.y, lane), beforeY), time), mobility)),
          link.speedY, lane);
}

HWY_INLINE void measureBend(TileLink &link, const TileLink &parent, std::size_t lane)
{
    const Floats heading = headingOf(Sub(load(link.x, lane), load(parent.x, lane)),
                                     Sub(load(link.y, lane), load(parent.y, lane)));
    Floats bend = Sub(heading, load(parent.heading, lane));
    bend = IfThenElse(Lt(bend, all(-pi)), Add(bend, all(2 * pi)), bend);
    bend = IfThenElse(Gt(bend, all(pi)), Sub(bend, all(2 * pi)), bend);
    store(heading, link.heading, lane);
    store(load(link.bend, lane), link.earlierBend, lane);
    store(bend, link.bend, lane);
}

HWY_INLINE void placeRoot(TileLink &root, Vec2 position)
{
    for (std::size_t lane = 0; lane < tileWidth; lane += hn::Lanes(Tag())) {
        store(all(position.x), root.x, lane);
        store(all(position.y), root.y, lane);
    }
}

void stabilize(std::span<TileLink> chain, const Drive &drive, const Drive::Step &rest)
{
    placeRoot(chain[0], rest.root);
    for (std::size_t i = 1; i < chain.size(); ++i) {
        for (std::size_t lane = 0; lane < tileWidth; lane += hn::Lanes(Tag())) {
            hang(chain[i], chain[i - 1], lane, forceOn(chain[i], lane, rest.gravity.x, drive.wind.x),
                 forceOn(chain[i], lane, rest.gravity.y, drive.wind.y), drive.deadZone);
            measureBend(chain[i], chain[i - 1], lane);
        }
        chain[i].earlierBend = chain[i].bend;
    }
}

HWY_INLINE void takeStep(std::span<TileLink> chain, const Drive &drive, const Drive::Step &step)
{
    placeRoot(chain[0], step.root);
    for (std::size_t i = 1; i < chain.size(); ++i) {
        for (std::size_t lane = 0; lane < tileWidth; lane += hn::Lanes(Tag()))
            swing(chain[i], chain[i - 1], lane, drive, step);
    }
    for (std::size_t i = 1; i < chain.size(); ++i) {
        for (std::size_t lane = 0; lane < tileWidth; lane += hn::Lanes(Tag()))
            measureBend(chain[i], chain[i - 1], lane);
    }
}

void swingLanes(const Drive &drive, std::span<TileLink> chain, float *bends)
{
    chain[0].heading.fill(straightDown);
    if (drive.rest)
        stabilize(chain, drive, *drive.rest);

    int next = 0;
    for (const Drive::Frame &frame : drive.frames) {
        for (; next < frame.endStep; ++next)
            takeStep(chain, drive, drive.steps[next]);
        for (const TileLink &link : chain.subspan(1)) {
            for (std::size_t lane = 0; lane < tileWidth; lane += hn::Lanes(Tag()))
                StoreU(Add(Mul(load(link.earlierBend, lane), all(1 - frame.blend)),
                           Mul(load(link.bend, lane), all(frame.blend))),
                       Tag(), bends + lane);
            bends += tileWidth;
        }
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(swingLanes);

void swingTile(const Drive &drive, std::span<TileLink> chain, float *bends)
{
    HWY_DYNAMIC_DISPATCH(swingLanes)(drive, chain, bends);
}

} // namespace furiko
#endif
