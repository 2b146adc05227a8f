#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/rig/art.h"

#include <functional>

namespace furiko {

// A runtime draws each mesh by itself, with one opacity, one blend mode and one list of masks. What a paint
// program does beyond that is put into the pixels here.

/// Splits off the part of each blending layer in an isolated folder that has nothing of the folder under it,
/// as a normal layer. It is the only step that adds layers.
[[nodiscard]] Art withFoldersIsolated(Art art);

/// Bakes the clipping that masks cannot do, and cuts away what must not show through within a folder that is
/// faded or blended as one. Clipping onto a base that `needsItsMasks` is baked too. Returns whether each
/// layer still needs its nearest base as a mask.
std::vector<bool> bakeGroups(Art &art, const std::function<bool(int base)> &needsItsMasks,
                             Diagnostics &notes);

/// Returns the painted layers that shape a layer or folder: itself, or its contents that show when it does.
/// Where alpha is inherited, all that shows below it in its folder counts too.
std::vector<int> shapeLayersOf(const Art &art, int base);

} // namespace furiko
