#pragma once

#include "furiko/core/progress.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

/// What a piece did under some motion, for pendulums to learn.
struct TrainingMotion {
    Shared<ParameterTable> table;
    float fps = 0;
    PoseSequence script;
    /// The frames that were sampled. For each, whether a sideways input alone was moving, and the offsets of
    /// all vertices from the rig: x and y in turn.
    std::vector<int> frames;
    std::vector<bool> isSideways;
    std::vector<float> offsets;
};

/// A parameter that a pendulum drives, with the offsets that it adds at its two ends.
struct Mode {
    std::vector<float> atMinimum;
    std::vector<float> atMaximum;
};

/// Their outputs have no parameters yet, and go to ±`modeRange`. One with no segments is not needed.
struct Fit {
    Group sideways;
    Group lift;
    std::vector<Mode> modes; ///< One for each output of the two.
};

/// Runtimes snap a value to a key within 0.001 of it, which would show on a range of ±1.
inline constexpr float modeRange = 30;

/// No more than `mostModes` in all.
Fit fitPendulums(const TrainingMotion &training, std::span<const std::string> sidewaysInputs,
                 std::span<const std::string> verticalInputs, int mostModes, Progress &progress);

} // namespace furiko
