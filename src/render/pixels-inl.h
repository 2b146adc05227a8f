#if defined(FURIKO_PIXELS) == defined(HWY_TARGET_TOGGLE) // Each instruction set includes this once.
#ifdef FURIKO_PIXELS
#undef FURIKO_PIXELS
#else
#define FURIKO_PIXELS
#endif

#include "pixel_lanes.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;

using PixelTag = hn::CappedTag<std::uint32_t, pixelsAtOnce>;
using WholeTag = hn::RebindToSigned<PixelTag>;
using FloatTag = hn::RebindToFloat<PixelTag>;
using HalfTag = hn::Repartition<std::int16_t, PixelTag>;
using Pixels = hn::Vec<PixelTag>;
using Wholes = hn::Vec<WholeTag>;
using Floats = hn::Vec<FloatTag>;
using Halves = hn::Vec<HalfTag>;
constexpr int pixelsInVector = static_cast<int>(hn::MaxLanes(PixelTag()));

HWY_INLINE Floats all(float value)
{
    return Set(FloatTag(), value);
}

HWY_INLINE Wholes all(int value)
{
    return Set(WholeTag(), value);
}

HWY_INLINE Halves pairOf(int low, int high)
{
    return BitCast(HalfTag(), all(low | high << 16));
}

/// Copies each number, which must fit in 16 bits, into both halves of its lane.
HWY_INLINE Halves twice(Wholes value)
{
    return BitCast(HalfTag(), Or(value, ShiftLeft<16>(value)));
}

HWY_INLINE bool areBlank(Pixels pixels)
{
    return AllTrue(PixelTag(), Eq(pixels, Zero(PixelTag())));
}

/// Multiplies two fractions that are given in 255ths.
HWY_INLINE Halves times(Halves first, Halves second)
{
    const hn::RebindToUnsigned<HalfTag> tag;
    const auto product = BitCast(tag, Add(Mul(first, second), pairOf(128, 128)));
    return BitCast(HalfTag(), MulHigh(product, Set(tag, 257)));
}

/// Holds pixels with 16 bits for each channel, so that the channels can be multiplied.
struct Wide {
    Halves redBlue, greenAlpha;
};

HWY_INLINE Wide widened(Pixels pixels)
{
    const hn::RebindToUnsigned<HalfTag> tag;
    return {And(BitCast(HalfTag(), pixels), pairOf(255, 255)),
            BitCast(HalfTag(), ShiftRight<8>(BitCast(tag, pixels)))};
}

/// No channel may be over 255.
HWY_INLINE Pixels narrowed(const Wide &wide)
{
    return BitCast(PixelTag(), Or(wide.redBlue, ShiftLeft<8>(wide.greenAlpha)));
}

HWY_INLINE Wholes alphaOf(const Wide &wide)
{
    return ShiftRight<16>(BitCast(WholeTag(), wide.greenAlpha));
}

HWY_INLINE Wide times(const Wide &wide, Halves share)
{
    return {times(wide.redBlue, share), times(wide.greenAlpha, share)};
}

/// `share` is in 32,768ths.
HWY_INLINE Wide mix(const Wide &from, const Wide &to, Halves share)
{
    return {Add(from.redBlue, MulFixedPoint15(Sub(to.redBlue, from.redBlue), share)),
            Add(from.greenAlpha, MulFixedPoint15(Sub(to.greenAlpha, from.greenAlpha), share))};
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
