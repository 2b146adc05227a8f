#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/playback/reach.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// Returns the farthest that an output has gone before clamping, as a percentage of the parameter's end on
/// that side. A side on which the parameter has no room (below 0 for 0…1) does not count.
float reachPercent(const Output &output, const Parameter &parameter, const Reach &reach);
float reachPercent(const Output &output, const Parameter &parameter, Reach::Extremes bends);

/// Returns whether a reach, rounded to a whole percentage, is over 100%.
inline bool clips(float percent)
{
    return percent >= 100.5f;
}

struct FitOptions {
    float targetPercent = 100;
    bool keepRatios = false; ///< All outputs are scaled alike, so that the farthest meets the target.
};

/// Sets scales so that the outputs reach the target. An output that has not moved is left alone.
[[nodiscard]] Result<Document> fitToReach(Document document, GroupKey key, const Reach &reach,
                                          const FitOptions &options = {});

/// Fits a group to its reach under a test motion, or by default under all of them.
[[nodiscard]] Result<Document> fitToTestMotion(const Document &document, GroupKey key,
                                               const FitOptions &options = {},
                                               std::optional<TestMotion> motion = {});

/// Returns the farthest that a group bends under each test motion and under a lively streamer's motion. The
/// input `flicked`, if given, is left out of those motions and jumps from end to end instead, like a toggle.
Reach reachUnderAnyMotion(const Document &document, GroupKey key, const std::string &flicked = {});
/// Returns whether `reach` is small against the test motion's, as after idling or a passing mouse. A fit to
/// such a reach would make every real movement clip.
bool isFaint(const Document &document, GroupKey key, const Reach &reach,
             std::optional<TestMotion> motion = {});

/// Adds an output whose scale is fitted to the test motion, so that it swings visibly and does not clip.
[[nodiscard]] Result<Document> addFittedOutput(Document document, GroupKey key, const std::string &parameter);

/// Holds the bends, in radians, between which an output takes its parameter from end to end.
struct Fan {
    float from = 0;
    float to = 0;

    /// Returns the edge that is farther from straight, or the negative edge in a tie.
    float farEdge() const { return to > -from ? to : from; }
};

/// Returns the output's fan, limited to half a turn either way, which is all that a rod can bend.
Fan fanOf(const Output &output, const Parameter &parameter);

/// Returns the scale that puts the fan's far edge at `angle` from straight. The scale keeps its sign.
float scaleForFanAngle(const Output &output, const Parameter &parameter, float angle);

} // namespace furiko
