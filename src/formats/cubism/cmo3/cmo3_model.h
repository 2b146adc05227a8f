#pragma once

#include "furiko/formats/cubism/cmo3.h"

#include <map>

namespace furiko {

/// What the XML of a Cubism Editor project says about physics, with all that writing it back must keep.
struct Cmo3Model {
    struct Guid {
        std::string uuid; ///< Empty for none.
        std::string note;
    };
    /// For a group and each of its parts.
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
    /// The ids under which guids are pooled, by their element's name and their uuid.
    std::map<std::pair<std::string, std::string>, std::string> pool;
    /// One that is in the physics, is not known here, and so would be lost.
    std::optional<Place> unknownField;
};

// In the order of Channel.
inline constexpr std::array<std::string_view, 3> cmo3ChannelNames{"SRC_TO_X", "SRC_TO_Y", "SRC_TO_G_ANGLE"};

/// A number of a group, by the name of its field.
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
