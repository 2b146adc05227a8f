#include "furiko/model/curve_fitting.h"

#include "furiko/core/text.h"

#include <algorithm>

namespace furiko {
namespace {

/// Fits restricted Béziers, whose values are plain cubics of time.
class CurveFitter
{
public:
    CurveFitter(std::span<const Vec2> samples, float tolerance, bool isLoop)
        : m_samples(samples)
        , m_tolerance(tolerance)
    {
        if (const std::size_t last = samples.size() - 1; isLoop && last > 1)
            m_seamSlope = (samples[1].y - samples[last - 1].y)
                          / (samples[1].x - samples[0].x + samples[last].x - samples[last - 1].x);
    }

    Knots knots()
    {
        split(0, m_samples.size() - 1);
        // Splitting cannot know that a later split makes an earlier one needless.
        std::vector<std::size_t> kept{0};
        for (std::size_t i = 0; i < m_ends.size(); ++i) {
            if (i + 1 == m_ends.size() || !fit(kept.back(), m_ends[i + 1]).fits)
                kept.push_back(m_ends[i]);
        }
        Knots result{{.point = m_samples.front()}};
        for (std::size_t i = 1; i < kept.size(); ++i) {
            const Segment segment = fit(kept[i - 1], kept[i]);
            result.back().easing = segment.easing;
            result.back().out.setSlope(segment.startSlope);
            result.emplace_back(Knot{.point = m_samples[kept[i]]}).setSlope(segment.endSlope);
        }
        return result;
    }

private:
    struct Segment {
        Easing easing = Easing::Bezier;
        double startSlope = 0, endSlope = 0;
        bool fits = false;
        std::size_t farthest = 0; ///< This sample is the farthest from the straight line.
    };

    void split(std::size_t first, std::size_t last)
    {
        if (const Segment segment = fit(first, last); !segment.fits) {
            split(first, segment.farthest);
            split(segment.farthest, last);
        } else {
            m_ends.push_back(last);
        }
    }

    /// The curve is the straight line, plus a multiple of u(1-u)² and one of -u²(1-u), by least squares.
    Segment fit(std::size_t first, std::size_t last) const
    {
        const Vec2 from = m_samples[first], to = m_samples[last];
        const double seconds = to.x - from.x, straight = (to.y - from.y) / seconds;
        const auto termsAt = [&](std::size_t i) {
            const double u = (m_samples[i].x - from.x) / seconds;
            return std::array{u * (1 - u) * (1 - u), -u * u * (1 - u),
                              m_samples[i].y - from.y - straight * seconds * u};
        };
        // Splitting near the middle keeps the work on a long recording at n log n.
        const std::size_t margin = last - first > 64 ? (last - first) / 8 : 1;
        Segment segment{.farthest = first + 1};
        double aa = 1e-6, ab = 0, bb = 1e-6, ay = 0, by = 0, bulge = 0, innerBulge = -1;
        for (std::size_t i = first + 1; i < last; ++i) {
            const auto [a, b, y] = termsAt(i);
            std::tie(aa, ab, bb, ay, by) =
                std::tuple(aa + a * a, ab + a * b, bb + b * b, ay + a * y, by + b * y);
            bulge = std::max(bulge, std::abs(y));
            if (i >= first + margin && i + margin <= last && std::abs(y) > innerBulge)
                std::tie(innerBulge, segment.farthest) = std::pair(std::abs(y), i);
        }
        const bool holdsStart = m_seamSlope && first == 0,
                   holdsEnd = m_seamSlope && last + 1 == m_samples.size();
        const double held = (m_seamSlope.value_or(straight) - straight) * seconds;
        double start = 0, end = 0;
        if (bulge <= m_tolerance / 4 && (held == 0 || (!holdsStart && !holdsEnd))) {
            segment.easing = Easing::Linear;
        } else if (holdsStart || holdsEnd) {
            start = holdsStart ? held : (ay - ab * held) / aa;
            end = holdsEnd ? held : (by - ab * held) / bb;
        } else {
            start = (ay * bb - by * ab) / (aa * bb - ab * ab);
            end = (by * aa - ay * ab) / (aa * bb - ab * ab);
        }
        segment.startSlope = straight + start / seconds;
        segment.endSlope = straight + end / seconds;
        segment.fits = true;
        for (std::size_t i = first + 1; i < last && segment.fits; ++i) {
            const auto [a, b, y] = termsAt(i);
            segment.fits = std::abs(start * a + end * b - y) <= m_tolerance;
        }
        return segment;
    }

    std::span<const Vec2> m_samples;
    double m_tolerance;
    std::optional<double> m_seamSlope;
    std::vector<std::size_t> m_ends;
};

/// Samples a run of keys at each key, and often enough between them that a fit cannot stray there.
std::vector<Vec2> samplesOf(const Curve &curve, std::span<const Knot> run, bool restrictedBeziers)
{
    constexpr float samplesPerSecond = 120, mostPerSegment = 2000;
    std::vector<Vec2> samples{run.front().point};
    for (const Knot &knot : run.subspan(1)) {
        const float from = samples.back().x, seconds = knot.point.x - from;
        const int count = static_cast<int>(std::min(std::ceil(seconds * samplesPerSecond), mostPerSegment));
        for (int i = 1; i < count; ++i) {
            const float time = rounded(from + seconds * static_cast<float>(i) / static_cast<float>(count), 3);
            if (time > samples.back().x && time < knot.point.x)
                samples.push_back({time, curve.valueAt(time, restrictedBeziers)});
        }
        samples.push_back(knot.point);
    }
    return samples;
}

} // namespace

Knots fittedKnots(std::span<const Vec2> samples, float tolerance, bool isLoop)
{
    return samples.size() == 1 ? Knots{{.point = samples.front()}}
                               : CurveFitter(samples, tolerance, isLoop).knots();
}

void reduceKeys(Curve &curve, float tolerance, bool restrictedBeziers)
{
    const Knots knots = knotsOf(curve, restrictedBeziers);
    Knots fewer;
    for (std::size_t first = 0, last = 0; last < knots.size(); ++last) {
        const Knot &end = knots[last];
        if (last + 1 < knots.size() && knots[last + 1].point.x > end.point.x
            && (end.easing == Easing::Linear || end.easing == Easing::Bezier))
            continue;
        const std::vector<Vec2> samples =
            samplesOf(curve, std::span(knots).subspan(first, last + 1 - first), restrictedBeziers);
        // The margin is for what lies between the samples.
        const Knots fitted =
            fittedKnots(samples, 0.95f * tolerance,
                        first == 0 && last + 1 == knots.size() && end.point.y == knots[0].point.y);
        fewer.insert(fewer.end(), fitted.begin(), fitted.end());
        fewer.back().easing = end.easing;
        first = last + 1;
    }
    if (fewer.size() < knots.size())
        curve.keys = keysOf(fewer);
}

} // namespace furiko
