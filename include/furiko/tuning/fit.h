#pragma once

#include "furiko/document/document.h"
#include "furiko/playback/reach.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// The farthest that an output has gone before clamping, as a percentage of the parameter's end on that side.
/// A side on which the parameter has no room (below 0 for 0…1) does not count.
float reachPercent(const Output &output, const Parameter &parameter, const Reach &reach);

struct FitOptions {
    float targetPercent = 100;
    bool keepRatios = false; ///< Scale all outputs alike, so that the farthest meets the target.
};

/// Sets scales so that the outputs reach the target. One that has not moved is left alone.
[[nodiscard]] Group fitScales(Group group, const ParameterTable &parameters, const Reach &reach,
                              const FitOptions &options = {});

/// Fits a group to what it reaches under a test motion; by default the first that moves its inputs.
[[nodiscard]] Document fitToTestMotion(Document document, GroupKey key, const FitOptions &options = {},
                                       std::optional<TestMotion> motion = {});

/// Adds an output whose scale is already fitted to the test motion, so that it swings visibly and does not
/// clip.
[[nodiscard]] Document addFittedOutput(Document document, GroupKey key, const std::string &parameter);

/// The bend, in radians, at which an output meets the far end of its parameter: the edge of its fan.
/// Infinite if it never does.
float fanAngle(const Output &output, const Parameter &parameter);

/// The scale that gives `output` that fan angle. It keeps its sign.
float scaleForFanAngle(const Output &output, const Parameter &parameter, float angle);

} // namespace furiko
