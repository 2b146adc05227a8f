#pragma once

#include "furiko/commands/command.h"
#include "furiko/live/tracker.h"
#include "furiko/model/take.h"

namespace furiko {

/// With this user's token.
VtsAccess userVtsAccess(std::optional<int> port = {});

/// Follows a tracker for so long, from when it is ready, and gives a take of the face. While the face is
/// lost, the last one is held. `onPhase` is told whenever the tracker enters another. Throws Error if it
/// cannot start, or if no face comes.
Take recordFace(const TrackerOptions &options, float seconds, Diagnostics &notes, Progress &progress,
                const std::function<void(const Tracker::State &)> &onPhase = {});

/// Where vts_install puts a model, among those in a folder.
struct InstallTarget {
    std::filesystem::path manifest;
    bool isNew = false;
};

/// Throws Error.
InstallTarget installTargetOf(const Snapshot &snapshot, const std::filesystem::path &models);

} // namespace furiko
