#pragma once

#include "furiko/live/tracker.h"
#include "furiko/model/take.h"

namespace furiko {

/// Returns how to reach VTube Studio with this user's token.
VtsAccess userVtsAccess(std::optional<int> port = {});

/// Records `seconds` of tracking once the tracker is ready, and returns a take of the face. While the face is
/// lost, its last values are held. `onPhase` is called whenever the tracker enters another phase. Throws
/// Error if the tracker cannot start, or if no face arrives.
Take recordFace(const TrackerOptions &options, float seconds, Diagnostics &notes, Progress &progress,
                const std::function<void(const Tracker::State &)> &onPhase = {});

} // namespace furiko
