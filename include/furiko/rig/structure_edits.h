#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// These functions edit the rig's hierarchy. Each leaves the default pose looking as it did, and refuses if an
// object would end up inside itself, or if a deformer that the edit needs is switched off.

/// Moves a deformer or a mesh into a deformer, or to the top level if `deformer` is empty.
[[nodiscard]] Result<Rig> reparent(Rig rig, const ObjectRef &object,
                                   const std::optional<std::string> &deformer);
/// Moves any object into a part, or to the top level if `part` is empty.
[[nodiscard]] Result<Rig> moveToPart(Rig rig, const ObjectRef &object,
                                     const std::optional<std::string> &part);

/// Does what wrapInWarp() does, with about that many cells. Within another warp they line up with that one's,
/// so that the meshes move exactly as they did.
[[nodiscard]] Result<Rig> wrapInNeutralWarp(const Rig &rig, ObjectRefs objects, const std::string &id,
                                            int cells);

/// Puts a new warp around deformers and meshes, in the place of the first of them. `id` must be free.
[[nodiscard]] Result<Rig> wrapInWarp(const Rig &rig, ObjectRefs objects, const std::string &id,
                                     int cells = 5);
/// Puts a new rotation around deformers and meshes, with its pivot at their top centre. `id` must be free.
[[nodiscard]] Result<Rig> wrapInRotation(const Rig &rig, ObjectRefs objects, const std::string &id);

/// Removes a deformer, and moves its children to its parent.
[[nodiscard]] Result<Rig> removeDeformer(Rig rig, const std::string &id);
/// Removes a mesh with its glue, and takes it out of masks and the draw order.
[[nodiscard]] Result<Rig> removeMesh(Rig rig, const std::string &id);

/// Turns a mask on or off for a mesh. No mesh masks itself.
[[nodiscard]] Result<Rig> setMask(Rig rig, const std::string &mesh, const std::string &mask, bool masks);

/// Returns the meshes and deformers among `objects` that are not inside another of them.
std::vector<ObjectRef> outermostOf(const Rig &rig, ObjectRefs objects);

/// Returns the points, row by row, of an even lattice of `columns` by `rows` cells over `box`.
std::vector<Vec2> latticeOver(const Box &box, int columns, int rows);

} // namespace furiko
