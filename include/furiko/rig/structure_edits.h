#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// Edits of what is in what. Each leaves the default pose looking as it did, and is refused where it
// cannot: where an object would come to hold itself, or a deformer that it needs is switched off.

/// Moves a deformer or a mesh into a deformer, or with none to the top.
[[nodiscard]] Result<Rig> reparent(Rig rig, const ObjectRef &object,
                                   const std::optional<std::string> &deformer);
/// Moves anything into a part, or with none to the top.
[[nodiscard]] Result<Rig> moveToPart(Rig rig, const ObjectRef &object,
                                     const std::optional<std::string> &part);

/// Puts a new warp around deformers and meshes, in the place of the first of them. `id` must be free.
[[nodiscard]] Result<Rig> wrapInWarp(const Rig &rig, ObjectRefs objects, const std::string &id,
                                     int cells = 5);
/// The same with a rotation, which turns about the middle of their top.
[[nodiscard]] Result<Rig> wrapInRotation(const Rig &rig, ObjectRefs objects, const std::string &id);

/// What was in it goes to its parent.
[[nodiscard]] Result<Rig> removeDeformer(Rig rig, const std::string &id);
/// Also from masks and the draw order. Its glue goes too.
[[nodiscard]] Result<Rig> removeMesh(Rig rig, const std::string &id);

/// Turns a mask on or off for a mesh. No mesh masks itself.
[[nodiscard]] Result<Rig> setMask(Rig rig, const std::string &mesh, const std::string &mask, bool masks);

/// Those that have a shape and are not inside another of them.
std::vector<ObjectRef> outermostOf(const Rig &rig, ObjectRefs objects);

/// Row by row, for a warp of that many cells each way.
std::vector<Vec2> latticeOver(const Box &box, int columns, int rows);

} // namespace furiko
