#pragma once

#include "furiko/document/status.h"
#include "furiko/playback/reach.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// An output has settled once it stays within this share of its half range of where it rests. For a small
/// swing the band is narrower.
inline constexpr float settledShare = 0.05f;

/// Holds what one output does under a test motion.
struct OutputResponse {
    Parameter parameter;
    std::vector<float> values;    ///< These are the parameter's values per frame, as a runtime sets them.
    std::vector<float> unclamped; ///< The output would have these values if the parameter had no ends.
    float peakPercent = 0;        ///< This is the farthest reach before clamping; see reachPercent().
};

/// Holds what one group does under a test motion, with its upstream groups running too.
struct Response {
    static constexpr int framesPerSecond = 60;
    static constexpr float duration = 3.5f;
    static constexpr int frameCount = 211; ///< Frame 0 is the rest before the motion.

    TestMotion motion = TestMotion::Pull;
    bool movesInputs = false;
    float releaseTime = 0;
    std::vector<float> strength;         ///< This is the strength of the motion in each frame.
    std::vector<OutputResponse> outputs; ///< The list is empty if the group cannot play.
    Reach reach;
};

/// Plays a group, even an inactive one. The default `motion` is the one that moves it most.
Response measureResponse(const Document &document, const Status &status, GroupKey key,
                         std::optional<TestMotion> motion = {}, int frameCount = Response::frameCount);

} // namespace furiko
