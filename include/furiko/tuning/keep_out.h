#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/edits.h"

namespace furiko {

// A swing covers a region when its art lies on a part of it that is free with that swing at rest. All of
// these functions need a model.

/// Returns regions for those of the eyes and the face that the model's parameters give away.
std::vector<Region> suggestedRegions(const Document &document, const Translator &translate = {});

/// Describes a stretch of a take in which one group covers one region.
struct Covering {
    int region = 0;
    GroupKey group{};
    float from = 0, to = 0; ///< Seconds.
    float worstTime = 0;
    float share = 0; ///< At the worst time, this much of the region is covered.
};

/// Plays the first minute of a take, which must not be of a face.
std::vector<Covering> coveringsIn(const Document &document, const Shared<Take> &take,
                                  const Progress &progress);

/// Returns the document with the least reduction of a group's scales, of one or of all, that keeps it out of
/// a region in all of the takes.
Result<Document> keptOut(const Document &document, GroupKey key, int region,
                         std::span<const Shared<Take>> takes, const Progress &progress);

/// Returns the document with the largest factor up to 1 on one output's scale, or on all, for which `isClear`
/// holds.
Result<Document> scaledUntilClear(const Document &document, GroupKey key,
                                  const std::function<bool(const Document &)> &isClear);

} // namespace furiko
