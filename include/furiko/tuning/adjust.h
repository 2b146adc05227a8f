#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/edits.h"

namespace furiko {

/// Names a group, and the share by which the peak of its worst output is off.
struct PeakMiss {
    GroupKey group{};
    float share = 0;
};

/// Changes how the groups swing, and adds that to their running totals. Speed and bounce change each segment
/// by a formula, and lengths stay. Amount changes only scales. Each output is then scaled so that its peak is
/// `amount` times what it was, also where one group feeds another.
///
/// `missed` receives the groups with an output that is noticeably off that, on any motion that was tried.
/// Some of those motions are new to the fit.
[[nodiscard]] Document adjustGroups(const Document &document, GroupKeys keys, const Adjustment &adjustment,
                                    Progress &progress, std::vector<PeakMiss> *missed = nullptr);

/// Adds to the running totals what another edit has done to the scales alone, as Fit Scale and some fixes do.
[[nodiscard]] Document withAmountsCounted(Document next, const Document &before);

/// Returns the geometric mean of the running totals of those of the groups that are not locked.
Adjustment totalOf(const Document &document, GroupKeys keys);

} // namespace furiko
