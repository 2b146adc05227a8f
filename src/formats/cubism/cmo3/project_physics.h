#pragma once

#include "cubism/cmo3/xml_patch.h"
#include "furiko/core/parameters.h"
#include "furiko/physics/group.h"

namespace furiko::cmo3 {

/// Holds the physics of a project, with all that writing it back must keep.
struct ProjectPhysics {
    /// Holds the guids of a group and of each of its parts.
    struct Guids {
        Guid group;
        std::vector<Guid> inputs, outputs, vertices;
    };

    /// Throws Error.
    explicit ProjectPhysics(const Xml &xml);

    ParameterTable parameters; ///< They are in the order in which they were made.
    PhysicsSet physics;
    std::vector<Guids> guids;
    std::map<std::string, Guid> parameterGuids;
    Guid selected;
    bool hasFpsField = false;
    /// This is a field of the physics that Furiko does not know, and that writing would lose.
    std::optional<Place> unknownField;
    Diagnostics notes;
};

/// Returns the text with its physics replaced. Gives `physics` the ids and the names that it has there.
/// Throws Error.
std::string withPhysics(const Xml &xml, PhysicsSet &physics, Diagnostics &notes);

// The names are in the order of Channel.
inline constexpr std::array<std::string_view, 3> channelNames{"SRC_TO_X", "SRC_TO_Y", "SRC_TO_G_ANGLE"};

/// Maps the name of a field in the XML to one value of a group's normalization.
struct Bound {
    const char *name;
    Normalization Group::*range;
    float Normalization::*value;
};

inline constexpr std::array<Bound, 6> bounds{{
    {"normalizedPositionValueMax", &Group::position, &Normalization::maximum},
    {"normalizedPositionValueMin", &Group::position, &Normalization::minimum},
    {"normalizedPositionDefaultValue", &Group::position, &Normalization::centre},
    {"normalizedAngleValueMax", &Group::angle, &Normalization::maximum},
    {"normalizedAngleValueMin", &Group::angle, &Normalization::minimum},
    {"normalizedAngleDefaultValue", &Group::angle, &Normalization::centre},
}};

} // namespace furiko::cmo3
