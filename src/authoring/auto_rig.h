#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/recipes.h"

namespace furiko {

/// Adds the standard parameters, and deformers and keyforms for them, by the sources' roles. The rig has one
/// mesh for each source, in the same order, in model space and with no keys, and no deformers.
Rig autoRigged(Rig flat, std::span<const SourceLayer> sources, Diagnostics &notes);

} // namespace furiko
