#pragma once

#include "furiko/model/part_sets.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

struct Expression;
struct Motion;

/// A take is any motion as it is played to tune against: it sets its parameters outright, without its fades.
using Take = Motion;

/// Names a mesh on which a host program can detect touches.
struct HitArea {
    std::string mesh;
    std::string name;

    bool operator==(const HitArea &) const = default;
};

/// Holds all of a character except its physics.
struct Model {
    Shared<Rig> rig;
    Textures textures;
    std::vector<Shared<Motion>> motions;
    std::vector<Shared<Expression>> expressions;
    PartSets partSets;
    std::vector<std::string> eyeBlink; ///< A blink closes these parameters.
    std::vector<std::string> lipSync;
    std::vector<HitArea> hitAreas;

    bool operator==(const Model &) const;
};

} // namespace furiko
