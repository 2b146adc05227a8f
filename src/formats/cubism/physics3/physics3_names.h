#pragma once

#include "furiko/physics/group.h"

#include <array>
#include <string_view>
#include <utility>

// The reader and the writer of physics3.json share these definitions.

namespace furiko {

/// The names are in the order of Channel.
inline constexpr std::array<std::string_view, 3> physics3Channels{"X", "Y", "Angle"};

/// Returns Meta's counts with their keys, in the order in which they are written.
inline std::array<std::pair<std::string_view, int>, 4> metaCounts(const std::vector<Group> &groups)
{
    std::size_t inputs = 0;
    std::size_t outputs = 0;
    std::size_t vertices = 0;
    for (const Group &group : groups) {
        inputs += group.inputs.size();
        outputs += group.outputs.size();
        vertices += group.segments.size() + 1;
    }
    return {{{"PhysicsSettingCount", static_cast<int>(groups.size())},
             {"TotalInputCount", static_cast<int>(inputs)},
             {"TotalOutputCount", static_cast<int>(outputs)},
             {"VertexCount", static_cast<int>(vertices)}}};
}

} // namespace furiko
