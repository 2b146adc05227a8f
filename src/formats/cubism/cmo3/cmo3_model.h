#pragma once

#include "furiko/formats/cubism/cmo3.h"

#include <map>

namespace furiko {

/// Holds the physics in the XML of a Cubism Editor project, with all that writing it back must keep.
struct Cmo3Model {
    struct Guid {
        std::string uuid; ///< It is empty if there is no guid.
        std::string note;
    };
    /// Holds the guids of a group and of each of its parts.
    struct Guids {
        Guid group;
        std::vector<Guid> inputs, outputs, vertices;
    };

    /// Throws Error.
    Cmo3Model(std::string_view xml, const std::filesystem::path &file);

    Cmo3 content;
    std::vector<Guids> guids;
    std::map<std::string, Guid> parameterGuids;
    Guid selected;
    bool hasFpsField = false;
    /// These are the ids under which guids are pooled, by their element's name and their uuid.
    std::map<std::pair<std::string, std::string>, std::string> pool;
    /// This is a field of the physics that Furiko does not know, and that writing would lose.
    std::optional<Place> unknownField;
};

// The names are in the order of Channel.
inline constexpr std::array<std::string_view, 3> cmo3ChannelNames{"SRC_TO_X", "SRC_TO_Y", "SRC_TO_G_ANGLE"};

/// Maps the name of a field in the XML to one value of a group's normalization.
struct Cmo3Bound {
    const char *name;
    Normalization Group::*range;
    float Normalization::*value;
};

inline constexpr std::array<Cmo3Bound, 6> cmo3Bounds{{
    {"normalizedPositionValueMax", &Group::position, &Normalization::maximum},
    {"normalizedPositionValueMin", &Group::position, &Normalization::minimum},
    {"normalizedPositionDefaultValue", &Group::position, &Normalization::centre},
    {"normalizedAngleValueMax", &Group::angle, &Normalization::maximum},
    {"normalizedAngleValueMin", &Group::angle, &Normalization::minimum},
    {"normalizedAngleDefaultValue", &Group::angle, &Normalization::centre},
}};

} // namespace furiko
