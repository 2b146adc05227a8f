#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/edits.h"

namespace furiko {

/// Describes a change of feel in a client's words. Each member is a factor.
struct Adjustment {
    static constexpr float least = 0.1f;
    static constexpr float most = 10;

    float amount = 1; ///< This multiplies the peak.
    float speed = 1;  ///< This divides the period.
    float bounce = 1; ///< This multiplies the settle time.

    bool operator==(const Adjustment &) const = default;
};

/// Solves each of the groups so that each factor moves only its own measure, also where one group feeds
/// another. Lengths and tapers stay. A group that nothing moves gets the change of adjustRoughly(). `missed`
/// receives the groups that stay noticeably off.
[[nodiscard]] Document adjustGroups(const Document &document, GroupKeys keys, const Adjustment &adjustment,
                                    Progress &progress, std::vector<GroupKey> *missed = nullptr);

/// Applies the change that a simple pendulum would need. This is instant, so it can preview a drag.
[[nodiscard]] Document adjustRoughly(const Document &document, GroupKeys keys, const Adjustment &adjustment);

} // namespace furiko
