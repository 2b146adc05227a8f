#pragma once

#include "furiko/document/status.h"
#include "furiko/model/take.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// Describes what the preview changes about a document without editing it.
struct PreviewFilter {
    /// If this list is not empty, only its groups write their outputs.
    std::vector<GroupKey> solo;
    /// This group swings even if it is not active, though it writes nothing then.
    std::optional<GroupKey> shown;
};

/// Returns the scene that plays the document as its delivery target will.
Scene sceneOf(const Document &document, const Status &status, const PreviewFilter &filter = {});
/// Returns the take as it is played. A take of a face goes through the mappings, whatever the target, and
/// the curves EyeBlink and LipSync go to the parameters of the model's groups.
Shared<Take> playedTake(const Document &document, const Shared<Take> &take);

} // namespace furiko
