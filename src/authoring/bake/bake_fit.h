#pragma once

#include "furiko/core/progress.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

/// Records what a piece did under some motion, for pendulums to be fitted to.
struct TrainingMotion {
    Shared<ParameterTable> table;
    float fps = 0;
    PoseSequence script;
    /// These hold the sampled frames, whether only a sideways input was moving in each, and the offsets of
    /// all vertices from the rig, with x and y in turn.
    std::vector<int> frames;
    std::vector<bool> isSideways;
    std::vector<float> offsets;
};

/// Holds the offsets that a pendulum's output parameter adds at its two ends.
struct Mode {
    std::vector<float> atMinimum;
    std::vector<float> atMaximum;
};

/// Holds two pendulums, whose outputs go to ±`modeRange` and lack parameters. One without segments is unused.
struct Fit {
    Group sideways;
    Group lift;
    std::vector<Mode> modes; ///< There is one mode for each output of the two pendulums.
};

/// Runtimes snap a value to a key within 0.001 of it, which would show on a range of ±1.
inline constexpr float modeRange = 30;

/// Fits pendulums to the training motion, with no more than `mostModes` modes in all.
Fit fitPendulums(const TrainingMotion &training, std::span<const std::string> sidewaysInputs,
                 std::span<const std::string> verticalInputs, int mostModes, Progress &progress);

} // namespace furiko
