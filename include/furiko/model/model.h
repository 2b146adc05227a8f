#pragma once

#include "furiko/model/part_sets.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

struct Expression;
struct Motion;

/// A recording of input parameters, to tune against. It is a motion without fades that sets its parameters
/// outright.
using Take = Motion;

/// A mesh that a host program can tell touches of.
struct HitArea {
    std::string mesh;
    std::string name;

    bool operator==(const HitArea &) const = default;
};

/// All of a character but its physics.
struct Model {
    Shared<Rig> rig;
    Textures textures;
    std::vector<Shared<Motion>> motions;
    std::vector<Shared<Expression>> expressions;
    PartSets partSets;
    std::vector<std::string> eyeBlink; ///< The parameters that a blink closes.
    std::vector<std::string> lipSync;
    std::vector<HitArea> hitAreas;

    bool operator==(const Model &) const;
};

} // namespace furiko
