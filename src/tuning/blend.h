#pragma once

#include "furiko/physics/group.h"

#include <algorithm>
#include <utility>

namespace furiko {

/// Returns an output's share of its parameter, where several outputs of the group drive that parameter. The
/// first counts in full except for what the later ones take, so a sole output has the whole share.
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
