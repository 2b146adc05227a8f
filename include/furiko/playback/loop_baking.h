#pragma once

#include "furiko/model/take.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// Returns whether a take is a loop, and each parameter that the scene's groups read ends where it starts.
bool canCloseLoop(const Scene &scene, const Take &take);

/// Plays laps of a take until the swing repeats, and records one in which each value ends as it starts, with
/// no kink.
TakeRecorder closedLapOf(const Scene &scene, const Shared<Take> &take);

} // namespace furiko
