#include "furiko/tuning/reshape.h"

#include "furiko/core/math.h"
#include "furiko/document/group_edits.h"

namespace furiko {

float withDigits(float value, int digits)
{
    if (value == 0 || !std::isfinite(value))
        return value;
    const double least = std::pow(10, digits - 1);
    double unit = 1;
    while (std::abs(value) * unit < least)
        unit *= 10;
    return static_cast<float>(std::round(value * unit) / unit);
}

Segment Reshape::of(Segment segment) const
{
    const auto scale = [](float &value, float logarithm) {
        if (logarithm != 0)
            value = withDigits(value * math::exp(logarithm), 4);
    };
    scale(segment.length, length);
    scale(segment.delay, stiffness * 0.4f);
    scale(segment.acceleration, stiffness * 0.2f);
    if (damping != 0) // The mobility is clamped, because no power changes 0 or 1.
        segment.mobility = static_cast<float>(
            std::round(math::pow(std::clamp(segment.mobility, 0.02f, 0.995f), math::exp(damping)) * 1e4)
            / 1e4);
    return segment;
}

Group withSegments(Group group, std::vector<Segment> segments)
{
    const std::vector<Output> outputs = group.outputs;
    if (std::ranges::equal(group.segments, segments, {}, &Segment::length, &Segment::length))
        group.segments = std::move(segments);
    else
        group = replaceSegments(std::move(group), std::move(segments));
    group.outputs = outputs; // Outputs that read no segment must not start to read one.
    return group;
}

} // namespace furiko
