#pragma once

#include "furiko/document/status.h"

namespace furiko {

/// What one output does in one phase of a step. Times count from the start of the phase.
struct StepPhase {
    float peak = 0; ///< The value that is farthest from where it rests.
    float peakTime = 0;
    float last = 0;
    /// From when it stays within `settledShare` of its half range: of its last value while the step is held,
    /// and of where it rests after that.
    float settleTime = 0;
    bool hasSettled = false;
};

struct StepResponse {
    static constexpr int framesPerSecond = 60;

    std::vector<float> values; ///< For each frame. The first is the rest before the step.
    StepPhase held;
    StepPhase released;
};

/// Plays all active groups from rest: under `pose` for `hold` seconds, and then under the default pose up to
/// `duration`. There is a response for each of the `watched` parameters.
std::vector<StepResponse> measureStep(const Document &document, std::span<const float> pose,
                                      std::span<const int> watched, float hold, float duration);

} // namespace furiko
