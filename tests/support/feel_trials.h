#pragma once

#include "furiko/document/edits.h"
#include "furiko/tuning/feel.h"
#include "support/samples.h"

namespace furiko::test {

/// Holds a random group, and targets for all four measures that other settings of the group can meet.
struct FeelTrial {
    explicit FeelTrial(unsigned seed)
    {
        Random random(seed);
        while (std::ranges::count(wish.values, std::optional<float>()) > 1 || wish[Measure::Settle] < 0.1f) {
            document = documentOf({randomGroup(random, "G")});
            const auto factor = [&](float most) { return std::pow(most, random.between(-1, 1)); };
            const std::array factors{factor(1.8f), factor(2.5f), factor(1.5f), factor(1.5f), factor(1.5f)};
            const Document other = orThrow(editGroup(document, key, [&](Group group) {
                for (Segment &segment : group.segments)
                    segment = {segment.length * factors[0], std::pow(segment.mobility, factors[1]),
                               segment.delay * factors[2], segment.acceleration * factors[3]};
                for (Output &output : group.outputs)
                    output.scale *= factors[4];
                return group;
            }));
            wish = measureFeel(GroupWithUpstream(other, Status(other), key));
            wish[Measure::FirstPeak].reset();
        }
    }

    static constexpr GroupKey key{1};
    Document document;
    Feel wish;
};

} // namespace furiko::test
