#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/document/status.h"

namespace furiko {

/// The worst that one output did in all takes and at all rates. Sizes are in half ranges, unless they say
/// otherwise.
struct OutputRecord {
    struct Worst {
        float size = 0;
        std::optional<Moment> moment;

        void note(float candidate, const Shared<Take> &take, double time)
        {
            if (candidate > size)
                *this = {candidate, Moment{take, static_cast<float>(time)}};
        }
    };

    int group = 0; ///< In the scene.
    int output = 0;
    Worst peakPercent;
    Worst pinnedSeconds; ///< Held at an end of its range without a break, while it moves beyond.
    Worst bend;          ///< Radians.
    Worst lastingSwing;  ///< From end to end, long after a take has ended.
    Worst rateError;     ///< RMS against 60 frames a second, relative to its swing there.
    float travel = 0;
};

/// The test motions that move something, and the document's own takes.
std::vector<Shared<Take>> takesToSimulate(const Document &document);

/// A record for each output that reads a segment.
std::vector<OutputRecord> simulateTakes(const Scene &scene, std::span<const Shared<Take>> takes,
                                        Progress &progress);

/// An output jumps from end to end where its rod passes straight back, so this is too near.
inline constexpr float overTheTop = 0.95f * pi;
/// From this long after a take, a swing counts as lasting.
inline constexpr int settlingSeconds = 8;

} // namespace furiko
