#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Adds the groups of the standard hair and eye parameters that the automatic rig has gained since `before`,
/// and removes those of any that it has lost. A group that the rigger deleted stays deleted.
[[nodiscard]] Document withPresetGroups(Document document, const Generators &before);

/// Removes the swings that the meshes got for their roles, and the skeletons of those that are no longer
/// tails, wings or arms. Any that the rigger has changed stay.
[[nodiscard]] Document withoutAutomaticSwings(Document document, std::span<const std::string> meshes);

/// Gives those of the meshes that hang a swing, and tails, wings and arms a skeleton, unless they have one.
/// `notes` name the layers that have no room for a skeleton's keyforms.
[[nodiscard]] Document withSwingsFor(Document document, std::span<const std::string> meshes,
                                     Diagnostics &notes);

} // namespace furiko
