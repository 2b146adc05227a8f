#pragma once

#include "furiko/document/status.h"
#include "furiko/playback/reach.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// An output has settled once it stays within this share of its half range of where it rests.
inline constexpr float settledShare = 0.05f;

/// What one output does under a test motion.
struct OutputResponse {
    Parameter parameter;
    std::vector<float> values;    ///< The parameter in each frame, as a runtime would set it.
    std::vector<float> unclamped; ///< What the output would be if the parameter had no ends.
    float peakPercent = 0;        ///< The farthest that it goes before clamping; see reachPercent().
    /// Seconds after the release from which it stays within 5% of its half range of where it rests.
    /// Nothing if it does not settle.
    std::optional<float> settleTime;
};

/// What one group does under a test motion, with the groups upstream of it running too.
struct Response {
    static constexpr int framesPerSecond = 60;
    static constexpr float duration = 3.5f;
    static constexpr int frameCount = 211; ///< Frame 0 is the rest before the motion.

    TestMotion motion = TestMotion::Pull;
    bool movesInputs = false;
    float releaseTime = 0;
    std::vector<float> strength;         ///< Of the motion, in each frame.
    std::vector<OutputResponse> outputs; ///< Empty if the group cannot play.
    Reach reach;
};

/// Plays a group of the document, even one that is not active. Without a `motion`, takes the first that moves
/// the group's inputs.
Response measureResponse(const Document &document, const Status &status, GroupKey key,
                         std::optional<TestMotion> motion = {});

} // namespace furiko
