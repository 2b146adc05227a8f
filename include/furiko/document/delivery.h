#pragma once

#include "furiko/playback/scene.h"

#include <array>
#include <map>
#include <optional>
#include <set>

namespace furiko {

/// Names the kind of app that a model is delivered for.
enum class DeliveryTarget { Vts, Web, Unity, Native };
inline constexpr std::array<std::string_view, 4> deliveryTargetNames{"vts", "web", "unity", "native"};

/// Identifies one finding of the check, and stays equal from one run to the next.
struct FindingKey {
    std::string code;
    std::optional<GroupKey> group;
    std::string subject; ///< It names the parameter, file or other thing that the finding is about.

    auto operator<=>(const FindingKey &) const = default;
};

/// Says whether each file that the rigger ticked or unticked is delivered. Keys are model-relative paths.
using FileChoices = std::map<std::string, bool>;

/// Marks an ellipse of the picture that no swing should come to cover. It is in model units, in the default
/// pose, and moves with the art under it.
struct Region {
    static constexpr int most = 32;

    std::string name;
    Vec2 centre;
    Vec2 radii;

    bool operator==(const Region &) const = default;
};

/// Holds the rigger's settings for the check and the export.
struct Delivery {
    static constexpr float oldestCore = 3;
    static constexpr float usualCore = 5;
    static constexpr float coreOfMoc6 = 5.3f; ///< This is the SDK's number. The Core calls itself 6.
    static constexpr float newestCore = 99;
    static constexpr int intendedLimit = 100'000;

    std::optional<DeliveryTarget> target;
    std::optional<float> coreVersion; ///< This is the version of Cubism Core, such as 4.2.
    std::set<FindingKey> intended;
    FileChoices files;
    std::vector<Region> regions; ///< Each has a unique name.

    bool operator==(const Delivery &) const = default;
};

} // namespace furiko
