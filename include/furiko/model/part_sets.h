#pragma once

#include <string>
#include <vector>

namespace furiko {

/// Decides what a motion's PartOpacity curve does to a part that no pose3.json lists.
enum class PartOpacityRule {
    OnlyThroughPose, ///< The curve does nothing, as in the native and web runtimes.
    Direct,          ///< The curve sets the part's opacity, as in Unity and VTube Studio.
};

/// Holds a pose3.json: sets of parts, such as pairs of arms, of which one is shown at a time.
struct PartSets {
    struct Member {
        std::string part;
        std::vector<std::string> followers; ///< These parts take the member's opacity.

        bool operator==(const Member &) const = default;
    };

    float fadeIn = 0.5f;
    std::vector<std::vector<Member>> sets;

    bool operator==(const PartSets &) const = default;
};

} // namespace furiko
