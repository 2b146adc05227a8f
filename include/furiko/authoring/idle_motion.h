#pragma once

#include "furiko/model/model.h"

namespace furiko {

/// Adds a slow sway and two blinks, on whichever standard parameters the model has, unless it has idle
/// motions of its own.
[[nodiscard]] Model withIdleMotion(Model model);

} // namespace furiko
