#pragma once

#include "furiko/live/tracker.h"
#include "furiko/model/take.h"

namespace furiko {

/// Returns how to reach VTube Studio with this user's token.
VtsAccess userVtsAccess(std::optional<int> port = {});

/// Follows a tracker for some seconds from when it is ready, and returns a take of the face. While the face
/// is lost, the last one is held. `onPhase` is told whenever the tracker enters another phase. Throws Error
/// if the tracker cannot start, or if no face comes.
Take recordFace(const TrackerOptions &options, float seconds, Diagnostics &notes, Progress &progress,
                const std::function<void(const Tracker::State &)> &onPhase = {});

} // namespace furiko
