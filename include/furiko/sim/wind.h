#pragma once

#include "furiko/sim/setup.h"

namespace furiko {

/// Returns the air's velocity at a place and a time, all in metres and seconds.
Vec2 windAt(const Wind &wind, Vec2 place, float time);

} // namespace furiko
