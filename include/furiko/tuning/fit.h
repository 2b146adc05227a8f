#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/playback/reach.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// The farthest that an output has gone before clamping, as a percentage of the parameter's end on that side.
/// A side on which the parameter has no room (below 0 for 0…1) does not count.
float reachPercent(const Output &output, const Parameter &parameter, const Reach &reach);
float reachPercent(const Output &output, const Parameter &parameter, Reach::Extremes bends);

/// Whether a reach goes past the end by as much as shows in a whole percentage.
inline bool clips(float percent)
{
    return percent >= 100.5f;
}

struct FitOptions {
    float targetPercent = 100;
    bool keepRatios = false; ///< Scale all outputs alike, so that the farthest meets the target.
};

/// Sets scales so that the outputs reach the target. One that has not moved is left alone.
[[nodiscard]] Result<Document> fitToReach(Document document, GroupKey key, const Reach &reach,
                                          const FitOptions &options = {});

/// Fits a group to what it reaches under a test motion; by default the first that moves its inputs.
[[nodiscard]] Result<Document> fitToTestMotion(Document document, GroupKey key,
                                               const FitOptions &options = {},
                                               std::optional<TestMotion> motion = {});

/// The farthest that a group bends under each test motion that moves it, and under a lively
/// streamer's motion of the same inputs. With `flicked`, that input stays out of these, and jumps from end
/// to end instead, as a toggle does.
Reach reachUnderAnyMotion(const Document &document, GroupKey key, const std::string &flicked = {});
/// Whether a group has only been stirred, as by idling or a passing mouse, against what its test motion does.
/// A fit to that would make every real movement clip.
bool isFaint(const Document &document, GroupKey key, const Reach &reach,
             std::optional<TestMotion> motion = {});

/// Adds an output whose scale is already fitted to the test motion, so that it swings visibly and does not
/// clip.
[[nodiscard]] Result<Document> addFittedOutput(Document document, GroupKey key, const std::string &parameter);

/// The bends, in radians, between which an output takes its parameter from end to end.
struct Fan {
    float from = 0;
    float to = 0;

    /// The edge that is farther from straight; of two alike, the negative one.
    float farEdge() const { return to > -from ? to : from; }
};

/// At most a half turn either way, which is all that a rod can bend.
Fan fanOf(const Output &output, const Parameter &parameter);

/// The scale that puts the fan's far edge at `angle` from straight. It keeps its sign.
float scaleForFanAngle(const Output &output, const Parameter &parameter, float angle);

} // namespace furiko
