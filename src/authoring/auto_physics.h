#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Adds the groups of the standard hair and eye parameters that the rig has, and removes those of any that it
/// has lost.
[[nodiscard]] Document withPresetGroups(Document document);

/// Gives those of the meshes that hang a swing, and tails and wings a skeleton, unless they have one. What
/// one of them got for an earlier role goes, unless the rigger has changed it.
[[nodiscard]] Document withSwingsFor(Document document, std::span<const std::string> meshes);

} // namespace furiko
