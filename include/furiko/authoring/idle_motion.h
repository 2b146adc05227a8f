#pragma once

#include "furiko/model/model.h"

namespace furiko {

/// Adds a slow sway and two blinks on the model's standard parameters, unless it has its own idle motions.
[[nodiscard]] Model withIdleMotion(Model model);

} // namespace furiko
