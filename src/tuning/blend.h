#pragma once

#include "furiko/physics/group.h"

#include <algorithm>
#include <utility>

namespace furiko {

/// How much of its parameter one of a group's outputs makes, where several drive that. The first of them
/// counts in full but for what the later ones take, so one that is alone has it all.
inline float shareOf(const Output &output, const Group &group)
{
    float share = 0;
    bool isFirst = true;
    for (const Output &other : group.outputs) {
        if (other.parameter != output.parameter)
            continue;
        const float taken = std::exchange(isFirst, false) ? 1 : std::clamp(other.weight / 100, 0.0f, 1.0f);
        share = &other == &output ? taken : share * (1 - taken);
    }
    return share;
}

} // namespace furiko
