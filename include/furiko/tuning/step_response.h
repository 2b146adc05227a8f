#pragma once

#include "furiko/document/status.h"

namespace furiko {

/// Holds what one output does in one phase of a step. Times count from the start of the phase.
struct StepPhase {
    float peak = 0; ///< This is the value that is farthest from the resting value.
    float peakTime = 0;
    float last = 0;
    /// From this time on, the output stays within `settledShare` of its half range from its goal. The goal is
    /// its last value while the step is held, and its resting value after the release.
    float settleTime = 0;
    bool hasSettled = false;
};

struct StepResponse {
    static constexpr int framesPerSecond = 60;

    std::vector<float> values; ///< Each frame has one value. The first is the rest before the step.
    StepPhase held;
    StepPhase released;
};

/// Plays all active groups from rest: under `pose` for `hold` seconds, and then under the default pose up to
/// `duration`. There is a response for each of the `watched` parameters.
std::vector<StepResponse> measureStep(const Document &document, std::span<const float> pose,
                                      std::span<const int> watched, float hold, float duration);

} // namespace furiko
