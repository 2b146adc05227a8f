#pragma once

#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/rig/influence.h"

namespace furiko {

// These functions relate the meshes of a document's model to the groups that move them.

/// Returns the active groups that drive a parameter which shapes the mesh. The group that moves the fewest
/// meshes is first, because a lock of hair sways with the whole body but is not what that group is for.
std::vector<GroupKey> groupsMoving(const Document &document, const Status &status, const Influence &influence,
                                   int mesh);

/// Returns the other active groups that feed any of `keys`, however indirectly, with the nearest first.
std::vector<GroupKey> groupsFeeding(const Document &document, const Status &status, GroupKeys keys);
/// Returns the meshes that a group's own outputs shape, in ascending order.
std::vector<int> meshesDrivenBy(const Group &group, const ParameterTable &parameters,
                                const Influence &influence);
/// Returns the meshes that blinking, looking and speaking shape, in ascending order.
std::vector<int> meshesOfTheFace(const ParameterTable &parameters, const Influence &influence);

/// Returns the innermost part that has more than half of the meshes, or `noIndex`.
int mainPartOf(const Rig &rig, const std::vector<int> &meshes);

/// Returns the meshes that the groups' outputs shape, directly or through later groups, in ascending order.
std::vector<int> meshesMovedBy(const Document &document, const Status &status, const Influence &influence,
                               GroupKeys keys);

/// Sums up what a group drives, such as "Back hair" for the parameters "Back hair 1" to "Back hair 10".
std::string whatItMoves(const Group &group, const ParameterTable &parameters);

/// Returns the group's name. If the name is only a number, what the group drives follows in brackets.
std::string tellingName(const Group &group, const ParameterTable &parameters);

} // namespace furiko
