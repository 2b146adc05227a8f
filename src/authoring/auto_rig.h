#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/recipes.h"

namespace furiko {

/// Adds the standard parameters, and deformers and keyforms for them, by the sheets' roles. The rig has one
/// mesh for each sheet, in the same order, in model space and with no keys, and no deformers.
Rig autoRigged(Rig flat, std::span<const Sheet> sheets, Diagnostics &notes);

} // namespace furiko
