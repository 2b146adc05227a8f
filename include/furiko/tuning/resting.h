#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// A pendulum that hangs straight writes 0, whatever its parameter's default is. A constant tilt of gravity
// makes the top segment rest at another value, and every runtime plays that.

/// Returns whether the group's one output rests at a default that is not 0, because of such a tilt.
bool restsByTilt(const Group &group, const ParameterTable &parameters);

/// Tilts a group so that its first output, which must read the top segment, rests at `value`.
[[nodiscard]] Group tiltedToRestAt(Group group, const ParameterTable &parameters, float value);

/// Applies an edit of the scales to a group as if it hung straight, and keeps where it rests.
[[nodiscard]] Result<Document> keepingRest(const Document &document, GroupKey key,
                                           const std::function<Result<Document>(const Document &)> &edit);

/// Makes each output of a group that is on one of `parameters` rest at its default, if it rests far from
/// that. One tilt suits only one output, so such an output leaves a group that has others for a copy below
/// it.
[[nodiscard]] Result<Document> withDefaultsHeld(Document document, GroupKey key,
                                                std::span<const std::string> parameters);

} // namespace furiko
