#pragma once

#include "furiko/playback/motion.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// All of a character but its physics.
struct Model {
    Shared<Rig> rig;
    Textures textures;
    std::vector<Shared<Motion>> motions;
    std::vector<Shared<Expression>> expressions;
    PartSets partSets;
    std::vector<std::string> eyeBlink; ///< The parameters that a blink closes.
    std::vector<std::string> lipSync;

    bool operator==(const Model &) const = default;
};

} // namespace furiko
