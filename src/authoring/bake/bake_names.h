#pragma once

#include "furiko/document/edits.h"

namespace furiko {

inline std::string bakedParameterId(const std::string &piece, const std::string &mode)
{
    return "ParamSim_" + piece + '_' + mode;
}

inline std::string bakedGroupId(const std::string &piece, bool lifts)
{
    return "PhysicsSim_" + piece + (lifts ? "_y" : "");
}

inline IdFilter bakedGroupsOf(const std::string &piece)
{
    return [piece](const std::string &id) {
        return id == bakedGroupId(piece, false) || id == bakedGroupId(piece, true);
    };
}

} // namespace furiko
