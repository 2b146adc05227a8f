#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// These functions mirror left and right, across the line x = `middle` of model space. Objects and parameters
// are twins if their names or ids differ only in a side mark.

/// Returns the median x halfway between twins, or else the middle of all that is drawn.
float middleOf(const Rig &rig);

std::optional<ObjectRef> twinOf(const Rig &rig, const ObjectRef &object);

/// Gives the object's twin its keys and its mirrored keyforms. The twin keeps its own shape at rest.
/// It is the `chosen` one, or else the one that the names tell.
[[nodiscard]] Result<Rig> mirrorOntoTwin(Rig rig, const ObjectRef &object, float middle,
                                         const std::optional<ObjectRef> &chosen = {});

/// Copies meshes, and deformers with their contents, into the same parents. With a `middle`, the copies are
/// flipped across it and follow the twins of their parameters. `copies` receives the copies of `objects`.
[[nodiscard]] Result<Rig> duplicate(Rig rig, ObjectRefs objects, std::optional<float> middle,
                                    std::vector<ObjectRef> &copies);

} // namespace furiko
