#pragma once

#include "furiko/core/three_way.h"
#include "furiko/rig/rig.h"

#include <set>

// A model is exported again and again from the program that it is rigged in. These functions carry what was
// edited in Furiko over to such a new export. Objects and parameters are matched by their ids.

namespace furiko {

inline constexpr Message editsDoNotFit{
    Severity::Error, "edits-do-not-fit",
    FURIKO_TEXT(
        "the rig that was edited here and the new moc3 contradict each other, so they cannot be merged")};

/// Returns `theirs` with the edits that turned `base` into `mine`. The result uses the textures of `theirs`.
[[nodiscard]] Rig rebasedRig(Rig base, Rig mine, Rig theirs, Arbiter &arbiter);

/// Returns the textures of `next` in which a mesh lies elsewhere than it did in `earlier`.
std::set<int> repackedTextures(const Rig &earlier, const Rig &next);

} // namespace furiko
