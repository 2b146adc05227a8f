#pragma once

#include "furiko/core/arithmetic.h"
#include "furiko/core/result.h"
#include "furiko/physics/group.h"

#include "furiko/core/patch.h"
#include <functional>
#include <optional>

// These functions edit one group. Segments are numbered from 1, as outputs number them; inputs and outputs
// are indexed from 0. An edit of something that the group does not have is refused.

namespace furiko {

enum class SegmentField { Length, Mobility, Delay, Acceleration };

inline constexpr std::array segmentFields{SegmentField::Length, SegmentField::Mobility, SegmentField::Delay,
                                          SegmentField::Acceleration};

/// Files and scripts spell the fields like this.
inline constexpr std::array<std::string_view, 4> segmentFieldNames{"length", "mobility", "delay",
                                                                   "acceleration"};

/// A new group starts with this one segment.
inline constexpr Segment blankSegment{10, 0.9f, 0.9f, 1.2f};

/// Holds one segment's number, or nothing to choose all segments.
using SegmentChoice = std::optional<int>;

float &fieldOf(Segment &segment, SegmentField field);
float fieldOf(const Segment &segment, SegmentField field);

/// Returns a segment's value. For all segments, it returns the total length or the mean of another field.
float segmentValue(const Group &group, SegmentChoice choice, SegmentField field);

/// Returns whether the segments differ in `field`.
bool isMixed(const Group &group, SegmentField field);

/// Sets a value. Of all segments, a length is their total, shared as before; other values go to each segment.
[[nodiscard]] Result<Group> setSegmentValue(Group group, SegmentChoice choice, SegmentField field,
                                            float value);

/// Sets each value that the patch has, as setSegmentValue() does.
[[nodiscard]] Result<Group> withSegmentValues(Group group, SegmentChoice choice, Patch<Segment> patch);
/// Applies `change` to each chosen segment's own value, so that a taper stays. Lengths change as their total
/// does. No value goes below 0, and no mobility goes over 1 unless it is over 1 already.
[[nodiscard]] Result<Group> changeSegmentValues(Group group, SegmentChoice choice, SegmentField field,
                                                NumberChange change);

/// Adds a copy of the chosen segment below it, or of the last at the end. Outputs stay with their segments.
[[nodiscard]] Result<Group> addSegment(Group group, SegmentChoice choice);

/// Removes the chosen or the last segment, unless it is the only one. Its outputs read the one above.
[[nodiscard]] Result<Group> removeSegment(Group group, SegmentChoice choice);

/// Swaps a segment with the one above (-1) or below (+1). Outputs go with their segments.
[[nodiscard]] Result<Group> moveSegment(Group group, int segment, int direction);

/// Replaces all segments. Outputs past the new end move to the tip.
[[nodiscard]] Group replaceSegments(Group group, std::vector<Segment> segments);

/// Adds an input of the type Angle for a roll of the head or body, and Position X for anything else.
[[nodiscard]] Group addInput(Group group, const std::string &parameter);

/// Adds an output on the first segment that no output reads yet, or else on the tip.
[[nodiscard]] Group addOutput(Group group, const std::string &parameter, float scale);

/// Returns the index of the input in `group` that matches input `index` of `model`: the same occurrence of
/// the same parameter. This lets one edit reach several groups.
std::optional<int> matchingInput(const Group &group, const Group &model, int index);

[[nodiscard]] Result<Group> changeInput(Group group, int index, const std::function<void(Input &)> &change);
[[nodiscard]] Result<Group> changeOutput(Group group, int index, const std::function<void(Output &)> &change);

[[nodiscard]] Result<Group> setOutputSegment(Group group, int index, int segment);
[[nodiscard]] Result<Group> removeInput(Group group, int index);
[[nodiscard]] Result<Group> removeOutput(Group group, int index);

} // namespace furiko
