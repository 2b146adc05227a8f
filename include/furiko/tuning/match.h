#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"

namespace furiko {

/// Errors are RMS, as shares of the movement that was to be matched.
struct Match {
    Document document;
    float errorBefore = 0;
    float error = 0;
};

// Both functions throw Error if either side does not move.

/// Fits a group so that its tip moves as that of the group `model` in `other` does, in proportion to the
/// lengths of their locks. Where either has no art, the shares of their parameters' ranges are matched. The
/// group may take over the other's inputs. The errors are the worse of those on gentle and on wild motion,
/// both new to the fit.
Match matchGroup(const Document &document, GroupKey key, const Document &other, GroupKey model,
                 const Progress &progress);

/// Fits a group to the curves that a take has for its outputs. The errors are on that take.
Match matchKeys(const Document &document, GroupKey key, const Shared<Take> &take, const Progress &progress);

/// Returns whether a take has a curve that moves one of the group's outputs.
bool keysOutputOf(const Take &take, const Group &group);

} // namespace furiko
