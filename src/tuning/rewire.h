#pragma once

#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

inline constexpr std::size_t framesToSample = 3;

/// Returns what each candidate for the chain's own group writes on every third frame, as shares of the
/// parameters' half ranges. Candidates must read only the chain's parameters, and drive the same ones.
std::vector<std::vector<float>> outputsOf(const GroupWithUpstream &chain, std::span<const Group> candidates,
                                          const PoseSequence &script);

/// Returns variants of `fitted` that come nearer to `wanted`, the simplest first, or none for a very large
/// group. They can lead or lag as no change of segments can: each input acts through the other channel too,
/// and in later variants each output takes a share of the segment below its own, for which the chain gains
/// one.
std::vector<Group> rewirings(const GroupWithUpstream &chain, const Group &fitted, const PoseSequence &script,
                             std::span<const float> wanted);

} // namespace furiko
