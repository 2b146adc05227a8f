#pragma once

#include "furiko/core/geometry.h"

#include <optional>
#include <vector>

namespace furiko {

/// What a group's inputs did to it over some frames, as Engine records it. It is the same whatever segments
/// hang from the root, unless the group reads its own output.
struct Drive {
    struct Step {
        Vec2 root;
        Vec2 gravity;
        Vec2 airTurn; ///< Cosine and sine.
        float seconds = 0;
    };
    struct Frame {
        int endStep = 0; ///< How many steps had run by then.
        float blend = 0; ///< From the last step but one to the last.
    };

    float deadZone = 0;
    Vec2 wind;
    std::optional<Step> rest; ///< What it was stabilized under, if it was, before the first step.
    std::vector<Step> steps;
    std::vector<Frame> frames;
};

} // namespace furiko
