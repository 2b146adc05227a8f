#pragma once

#include "furiko/core/three_way.h"
#include "furiko/document/document.h"

// A document is its model's files as they were read, plus the user's edits. When the files change, the edits
// are laid on the new ones.

namespace furiko {

/// Holds the base that the new files were made from, where that may differ from what the document read.
struct CommonOrigin {
    std::optional<Shared<PhysicsSet>> physics;
    std::optional<VtsSettings> vts;
};

/// Returns the document with `next` as the files of its model, which must have come as files. What had to be
/// given up is added to `notes`. Throws Error if the two rigs cannot be merged.
[[nodiscard]] Document rebased(Document document, const Shared<ModelSource> &next, const CommonOrigin &origin,
                               Arbiter &arbiter, Diagnostics &notes);

/// Gives each object and parameter the id that it has in `next`, where both come from one Cubism Editor
/// project.
[[nodiscard]] Document withIdsFollowing(Document document, const ModelSource &next);

/// Merges `theirs` into the document's groups, which were edited from `base`. Groups are paired by what they
/// drive, and keep their keys, folders and families.
[[nodiscard]] Document withPhysicsMerged(Document document, const PhysicsSet &base, const PhysicsSet &theirs,
                                         Arbiter &arbiter);

/// Counts the values in which two sets of physics differ.
int differencesBetween(const PhysicsSet &first, const PhysicsSet &second);

/// Ticks free wiring for each group that names a missing parameter which the model's own physics names too,
/// so that the group is exported as it came.
[[nodiscard]] Document withDanglingGroupsKept(Document document);

} // namespace furiko
