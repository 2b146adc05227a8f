#pragma once

#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

/// What each of some candidates for a chain's own group writes, on every third frame, as shares of
/// its parameters' half ranges. They read only the chain's parameters, and all drive the same.
std::vector<std::vector<float>> outputsOf(const GroupWithUpstream &chain, std::span<const Group> candidates,
                                          const PoseSequence &script);

/// Groups like `fitted` that come nearer to the outputs that are wanted, the simplest first. They can be late
/// or early as no change of segments can: each input acts through the other channel too, and in the later
/// ones each output takes a share of the segment below its own, for which the chain gains one. There are none
/// for a very large group.
std::vector<Group> rewirings(const GroupWithUpstream &chain, const Group &fitted, const PoseSequence &script,
                             std::span<const float> wanted);

} // namespace furiko
