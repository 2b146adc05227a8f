#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/document/status.h"

namespace furiko {

/// Records the worst that one output did in all takes and at all rates. Sizes default to half ranges.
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

    int group = 0; ///< This is the group's index in the scene.
    int output = 0;
    Worst peakPercent;
    Worst pinnedSeconds; ///< This is the longest time it is held at an end while the swing goes beyond.
    Worst bend;          ///< Radians.
    Worst lastingSwing;  ///< This is the swing from end to end, long after a take has ended.
    Worst rateError;     ///< This is the RMS error against 60 frames a second, relative to the swing there.
    float travel = 0;
};

/// Returns the test motions that move something, and the document's own takes.
std::vector<Shared<Take>> takesToSimulate(const Document &document);

/// Plays the takes, and returns a record for each output that reads a segment.
std::vector<OutputRecord> simulateTakes(const Scene &scene, std::span<const Shared<Take>> takes,
                                        Progress &progress);

/// An output jumps from end to end when its segment bends straight back, so this angle is too near that.
inline constexpr float overTheTop = 0.95f * pi;
/// A swing counts as lasting if it goes on this long after a take.
inline constexpr int settlingSeconds = 8;

} // namespace furiko
