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

/// The active groups that feed any of these, however indirectly, but for these themselves. The nearest is
/// first.
std::vector<GroupKey> groupsFeeding(const Document &document, const Status &status, GroupKeys keys);
/// The meshes that a group's own outputs shape. Ascending.
std::vector<int> meshesDrivenBy(const Group &group, const ParameterTable &parameters,
                                const Influence &influence);
/// The meshes that the groups' outputs shape, also by way of later groups that read them. Ascending.
std::vector<int> meshesMovedBy(const Document &document, const Status &status, const Influence &influence,
                               GroupKeys keys);

/// What a group drives, in a few words: "Back hair" for the parameters "Back hair 1" to "Back hair 10".
std::string whatItMoves(const Group &group, const ParameterTable &parameters);

/// Its name, with what it drives after it if that is only a number.
std::string tellingName(const Group &group, const ParameterTable &parameters);

} // namespace furiko
