#pragma once

#include "furiko/rig/rig.h"

// The objects of a rig refer to each other by position, so rigs must be numbered alike to be compared.

namespace furiko {

/// Holds the new position of everything in a rig's lists. A removed item has the position `noIndex`.
struct Numbering {
    std::vector<int> parameters, parts, deformers, meshes;
};

/// Holds a rig's lists with a slot for every item of any version. A slot is empty if this version lacks it.
struct SparseRig {
    std::vector<std::optional<RigParameter>> parameters;
    std::vector<std::optional<Part>> parts;
    std::vector<std::optional<Deformer>> deformers;
    std::vector<std::optional<Mesh>> meshes;
    std::vector<std::optional<Glue>> glues;
    std::vector<DrawGroup> groups;
};

struct AlignedRig : SparseRig {
    Numbering numbering; ///< This maps indices of the original rig to these lists.
};

/// Numbers `base`, `mine` and `theirs` alike, and returns them in that order.
std::array<AlignedRig, 3> aligned(const Rig &base, const Rig &mine, const Rig &theirs);

/// Closes the gaps, and puts parents before their children. Masks, glue and places in the draw order go with
/// their meshes; every parent, part and parameter that an object names must be there. Throws Error if an
/// object is inside itself.
Rig compacted(SparseRig sparse);

} // namespace furiko
