// resources/shaders/model.frag implements these blend modes for OpenGL.
#if defined(FURIKO_BLENDING) == defined(HWY_TARGET_TOGGLE) // Each instruction set includes this once.
#ifdef FURIKO_BLENDING
#undef FURIKO_BLENDING
#else
#define FURIKO_BLENDING
#endif

#include "pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

/// Holds colours with straight alpha, from 0 to 1.
struct Colors {
    Floats red, green, blue;

    HWY_INLINE Floats lowest() const { return Min(Min(red, green), blue); }
    HWY_INLINE Floats highest() const { return Max(Max(red, green), blue); }
    HWY_INLINE Floats luma() const { return all(0.30f) * red + all(0.59f) * green + all(0.11f) * blue; }
    HWY_INLINE Colors mapped(const auto &map) const { return {map(red), map(green), map(blue)}; }
};

HWY_INLINE Floats hardLight(Floats s, Floats d)
{
    const Floats one = all(1.0f), two = all(2.0f);
    return IfThenElse(s < all(0.5f), two * s * d, one - two * (one - s) * (one - d));
}

HWY_INLINE Floats blendChannel(ColorBlend mode, Floats s, Floats d)
{
    const Floats zero = all(0.0f), one = all(1.0f), two = all(2.0f);
    switch (mode) {
    case ColorBlend::Add:
        return Min(s + d, one);
    case ColorBlend::AddGlow:
        return s + d;
    case ColorBlend::Darken:
        return Min(s, d);
    case ColorBlend::Multiply:
        return s * d;
    case ColorBlend::ColorBurn:
        return IfThenElse(d >= one, one, IfThenZeroElse(s <= zero, one - Min(one, (one - d) / s)));
    case ColorBlend::LinearBurn:
        return Max(s + d - one, zero);
    case ColorBlend::Lighten:
        return Max(s, d);
    case ColorBlend::Screen:
        return s + d - s * d;
    case ColorBlend::ColorDodge:
        return IfThenZeroElse(d <= zero, IfThenElse(s >= one, one, Min(one, d / (one - s))));
    case ColorBlend::Overlay:
        return hardLight(d, s);
    case ColorBlend::SoftLight: {
        const Floats lifted =
            IfThenElse(d <= all(0.25f), ((all(16.0f) * d - all(12.0f)) * d + all(4.0f)) * d, Sqrt(d));
        return IfThenElse(s <= all(0.5f), d - (one - two * s) * d * (one - d),
                          d + (two * s - one) * (lifted - d));
    }
    case ColorBlend::HardLight:
        return hardLight(s, d);
    case ColorBlend::LinearLight:
        return Clamp(two * s + d - one, zero, one);
    default:
        return s;
    }
}

HWY_INLINE Colors withLuma(const Colors &color, Floats wanted)
{
    const Floats one = all(1.0f), shift = wanted - color.luma();
    const Floats lowest = color.lowest() + shift, highest = color.highest() + shift;
    const Floats kept = IfThenElse(lowest < all(0.0f), wanted / (wanted - lowest), one)
                        * IfThenElse(highest > one, (one - wanted) / (highest - wanted), one);
    return color.mapped([&](Floats channel) HWY_ATTR { return wanted + (channel + shift - wanted) * kept; });
}

HWY_INLINE Colors blendColors(ColorBlend mode, Colors s, const Colors &d)
{
    if (mode == ColorBlend::Hue) {
        const Floats lowest = s.lowest(), spread = s.highest() - lowest;
        const Floats scale = IfThenElseZero(spread > all(0.0f), (d.highest() - d.lowest()) / spread);
        s = s.mapped([&](Floats channel) HWY_ATTR { return (channel - lowest) * scale; });
    }
    if (mode == ColorBlend::Hue || mode == ColorBlend::Color)
        return withLuma(s, d.luma());
    return {blendChannel(mode, s.red, d.red), blendChannel(mode, s.green, d.green),
            blendChannel(mode, s.blue, d.blue)};
}

/// Holds the shares of a pixel that show both colours, the source alone, and the target alone.
struct Overlap {
    Floats both, source, target;
};

HWY_INLINE Overlap overlapOf(AlphaBlend mode, Floats s, Floats d)
{
    const Floats zero = all(0.0f), one = all(1.0f);
    switch (mode) {
    case AlphaBlend::Atop:
        return {s * d, zero, d * (one - s)};
    case AlphaBlend::Out:
        return {zero, zero, d * (one - s)};
    case AlphaBlend::ConjointOver:
        return {Min(s, d), Max(s - d, zero), Max(d - s, zero)};
    case AlphaBlend::DisjointOver:
        return {Max(s + d - one, zero), Min(s, one - d), Min(d, one - s)};
    case AlphaBlend::Over:
        break;
    }
    return {s * d, s * (one - d), d * (one - s)};
}

template <int channel>
HWY_INLINE Floats channelOf(Pixels pixels)
{
    return ConvertTo(FloatTag(), And(BitCast(WholeTag(), ShiftRight<8 * channel>(pixels)), all(255)));
}

HWY_INLINE Colors straightColors(Pixels pixels)
{
    const Floats alpha = channelOf<3>(pixels);
    const Floats scale = IfThenElseZero(alpha > all(0.0f), all(1.0f) / alpha);
    // Burning and dodging jump where a channel is exactly 1.
    return Colors{channelOf<0>(pixels), channelOf<1>(pixels), channelOf<2>(pixels)}.mapped(
        [&](Floats channel)
            HWY_ATTR { return IfThenElse(channel == alpha, Min(alpha, all(1.0f)), channel * scale); });
}

HWY_NOINLINE HWY_FLATTEN inline Pixels blendExtended(const Compositing &compositing, Pixels source,
                                                     Pixels target)
{
    const Colors s = straightColors(source), d = straightColors(target),
                 both = blendColors(compositing.color, s, d);
    const Overlap shares = overlapOf(compositing.alpha, channelOf<3>(source) * all(1 / 255.0f),
                                     channelOf<3>(target) * all(1 / 255.0f));
    const auto bytesOf = [&](Floats ofBoth, Floats ofSource, Floats ofTarget) HWY_ATTR {
        const Floats sum = shares.both * ofBoth + shares.source * ofSource + shares.target * ofTarget;
        return BitCast(PixelTag(), Clamp(NearestInt(sum * all(255.0f)), all(0), all(255)));
    };
    const Floats one = all(1.0f);
    const Pixels blended =
        bytesOf(both.red, s.red, d.red) | ShiftLeft<8>(bytesOf(both.green, s.green, d.green))
        | ShiftLeft<16>(bytesOf(both.blue, s.blue, d.blue)) | ShiftLeft<24>(bytesOf(one, one, one));
    return IfThenElse(source == Zero(PixelTag()), target, blended);
}

/// Adds pixels, saturating each channel at 255.
HWY_INLINE Pixels sumOf(Pixels first, Pixels second)
{
    const hn::Repartition<std::uint8_t, PixelTag> bytes;
    return BitCast(PixelTag(), SaturatedAdd(BitCast(bytes, first), BitCast(bytes, second)));
}

HWY_INLINE Wholes loadBytes(const std::uint8_t *bytes)
{
    return PromoteTo(WholeTag(), LoadU(hn::Rebind<std::uint8_t, PixelTag>(), bytes));
}

/// Blends pixels of one mesh or layer onto what is behind them. A blank pixel changes nothing in any mode.
class Blender
{
public:
    HWY_INLINE explicit Blender(const Paint &paint)
        : m_paint(paint)
        , m_opacity(byteOf(paint.look.opacity))
        , m_isTinted(paint.look.multiply != Look().multiply || paint.look.screen != Look().screen)
        , m_isExtended(paint.compositing.isExtended())
        , m_color(paint.compositing.color)
    {
        const Rgb &multiply = paint.look.multiply, &screen = paint.look.screen;
        m_multiply = {pairOf(byteOf(multiply[0]), byteOf(multiply[2])), pairOf(byteOf(multiply[1]), 255)};
        m_screen = {pairOf(byteOf(screen[0]), byteOf(screen[2])), pairOf(byteOf(screen[1]), 0)};
    }

    HWY_INLINE void blend(Pixels source, Rgba *targets, int offset) const
    {
        Wide s = widened(source);
        if (m_isTinted) {
            const Halves alpha = twice(alphaOf(s));
            const auto tinted = [&](Halves Wide::*channels) HWY_ATTR {
                const Halves multiplied = times(s.*channels, m_multiply.*channels);
                return multiplied + times(m_screen.*channels, Max(alpha - multiplied, Zero(HalfTag())));
            };
            s = {tinted(&Wide::redBlue), tinted(&Wide::greenAlpha)};
        }
        if (m_paint.uncovered) {
            const Wholes shown =
                Xor(loadBytes(m_paint.uncovered + offset), all(m_paint.compositing.invertedMask ? 0 : 255));
            s = times(s, times(twice(shown), pairOf(m_opacity, m_opacity)));
        } else if (m_opacity < 255) {
            s = times(s, pairOf(m_opacity, m_opacity));
        }
        auto *target = reinterpret_cast<std::uint32_t *>(targets + offset);
        StoreU(blended(s, LoadU(PixelTag(), target)), PixelTag(), target);
    }

private:
    static int byteOf(float value) { return static_cast<int>(std::lrint(within(value, 0, 1) * 255)); }

    HWY_INLINE Pixels blended(const Wide &s, Pixels target) const
    {
        if (m_isExtended) {
            const AlphaBlend alpha = m_paint.compositing.alpha;
            if (areBlank(target)) // With nothing to blend with, the source shows as it is, or not at all.
                return alpha == AlphaBlend::Atop || alpha == AlphaBlend::Out
                           ? target
                           : IfThenZeroElse(BitCast(PixelTag(), alphaOf(s)) == target, narrowed(s));
            return areBlank(narrowed(s)) ? target : blendExtended(m_paint.compositing, narrowed(s), target);
        }
        const Pixels alphaBits = Set(PixelTag(), 0xFF00'0000);
        if (m_color == ColorBlend::Additive)
            return sumOf(AndNot(alphaBits, narrowed(s)), target);
        const Wide d = widened(target);
        const Pixels left = narrowed(times(d, twice(all(255) - alphaOf(s))));
        if (m_color == ColorBlend::Normal)
            return sumOf(narrowed(s), left);
        const Pixels product = narrowed({times(s.redBlue, d.redBlue), times(s.greenAlpha, d.greenAlpha)});
        return AndNot(alphaBits, sumOf(product, left)) | And(alphaBits, target);
    }

    const Paint m_paint;
    int m_opacity;
    bool m_isTinted, m_isExtended;
    ColorBlend m_color;
    Wide m_multiply, m_screen;
};

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
