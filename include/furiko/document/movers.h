#pragma once

#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/rig/influence.h"

namespace furiko {

// Between the meshes of a document's model and the groups that move them.

/// The active groups that drive a parameter which shapes the mesh, the one that moves the fewest
/// meshes first: a lock of hair sways with the whole body, but is not what that group is for.
std::vector<GroupKey> groupsMoving(const Document &document, const Status &status, const Influence &influence,
                                   int mesh);

/// The meshes that the groups' outputs shape, also by way of later groups that read them. Ascending.
std::vector<int> meshesMovedBy(const Document &document, const Status &status, const Influence &influence,
                               GroupKeys keys);

/// What a group drives, in a few words: "Back hair" for the parameters "Back hair 1" to "Back hair 10".
std::string whatItMoves(const Group &group, const ParameterTable &parameters);

} // namespace furiko
