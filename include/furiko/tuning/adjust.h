#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/edits.h"

namespace furiko {

/// A change of feel in a client's words. Each is a factor.
struct Adjustment {
    static constexpr float least = 0.1f;
    static constexpr float most = 10;

    float amount = 1; ///< On the peak.
    float speed = 1;  ///< On 1 / period.
    float bounce = 1; ///< On the settle time.

    bool operator==(const Adjustment &) const = default;
};

/// Solves each of the groups so that each factor moves only its own measure, also where one group feeds
/// another. Lengths and tapers stay. A group that nothing moves gets the rough change.
/// `missed` gets those that stay noticeably off.
[[nodiscard]] Document adjustGroups(const Document &document, GroupKeys keys, const Adjustment &adjustment,
                                    Progress &progress, std::vector<GroupKey> *missed = nullptr);

/// What a simple pendulum would need, which takes no time. It is for showing a drag.
[[nodiscard]] Document adjustRoughly(const Document &document, GroupKeys keys, const Adjustment &adjustment);

} // namespace furiko
