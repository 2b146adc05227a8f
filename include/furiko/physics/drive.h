#pragma once

#include "furiko/core/geometry.h"

#include <optional>
#include <vector>

namespace furiko {

/// Holds the root motion and gravity that a group's inputs caused over some frames, as Engine records them.
/// The drive does not depend on the group's segments, unless the group reads its own output.
struct Drive {
    struct Step {
        Vec2 root;
        Vec2 gravity;
        Vec2 airTurn; ///< This holds the cosine and sine of the turn that air resistance gives the rods.
        float seconds = 0;
    };
    struct Frame {
        int endStep = 0; ///< This many steps had run by the end of the frame.
        float blend = 0; ///< The frame lies this far from the last step but one to the last step.
    };

    float deadZone = 0;
    Vec2 wind;
    std::optional<Step> rest; ///< The group was stabilized under this step before playing, if at all.
    std::vector<Step> steps;
    std::vector<Frame> frames;
};

} // namespace furiko
