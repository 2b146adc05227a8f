#pragma once

#include "furiko/playback/scene.h"

#include <array>
#include <map>
#include <optional>
#include <set>

namespace furiko {

/// Where a model is going.
enum class DeliveryTarget { Vts, Web, Unity, Native };
inline constexpr std::array<std::string_view, 4> deliveryTargetNames{"vts", "web", "unity", "native"};

/// Tells one finding of the check from all others, from one run to the next.
struct FindingKey {
    std::string code;
    std::optional<GroupKey> group;
    std::string subject; ///< A parameter, a file, or the like.

    auto operator<=>(const FindingKey &) const = default;
};

/// For each file that the rigger has ticked or unticked, by its path from the model's folder, this says
/// whether it is delivered.
using FileChoices = std::map<std::string, bool>;

/// What the rigger has told the check and the export.
struct Delivery {
    static constexpr float oldestCore = 3;
    static constexpr float usualCore = 5;
    static constexpr float coreOfMoc6 = 5.3f; ///< As its SDK is numbered. The Core calls itself 6.
    static constexpr float newestCore = 99;
    static constexpr int intendedLimit = 100'000;

    std::optional<DeliveryTarget> target;
    std::optional<float> coreVersion; ///< Of Cubism Core, such as 4.2.
    std::set<FindingKey> intended;
    FileChoices files;

    bool operator==(const Delivery &) const = default;
};

} // namespace furiko
