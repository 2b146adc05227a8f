#pragma once

#include "furiko/document/status.h"
#include "furiko/model/take.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// What the preview changes about a document without editing it.
struct PreviewFilter {
    /// If there are any, only these groups write their outputs.
    std::vector<GroupKey> solo;
    /// This group swings even if it is not active, though it writes nothing then.
    std::optional<GroupKey> shown;
};

/// As its target will play it.
Scene sceneOf(const Document &document, const Status &status, const PreviewFilter &filter = {});
/// A take of a face goes through the mappings, whatever the target.
Shared<Take> playedTake(const Document &document, const Shared<Take> &take);

} // namespace furiko
