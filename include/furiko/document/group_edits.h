#pragma once

#include "furiko/core/arithmetic.h"
#include "furiko/core/result.h"
#include "furiko/physics/group.h"

#include "furiko/core/patch.h"
#include <functional>
#include <optional>

// Edits within one group. Segments are numbered from 1, as outputs number them; inputs and outputs are
// indexed from 0. An edit of something that the group does not have is refused.

namespace furiko {

enum class SegmentField { Length, Mobility, Delay, Acceleration };

inline constexpr std::array segmentFields{SegmentField::Length, SegmentField::Mobility, SegmentField::Delay,
                                          SegmentField::Acceleration};

/// As files and scripts spell them.
inline constexpr std::array<std::string_view, 4> segmentFieldNames{"length", "mobility", "delay",
                                                                   "acceleration"};

/// The one segment of a new group.
inline constexpr Segment blankSegment{10, 0.9f, 0.9f, 1.2f};

/// One segment's number, or nothing for all of them.
using SegmentChoice = std::optional<int>;

float &fieldOf(Segment &segment, SegmentField field);
float fieldOf(const Segment &segment, SegmentField field);

/// For all segments: the total length, or the mean of another field.
float segmentValue(const Group &group, SegmentChoice choice, SegmentField field);

/// Whether the segments differ in `field`.
bool isMixed(const Group &group, SegmentField field);

/// For all segments, a length is the total, which they share as before; another value is given to each.
[[nodiscard]] Result<Group> setSegmentValue(Group group, SegmentChoice choice, SegmentField field,
                                            float value);

/// Sets each value that the patch has, as setSegmentValue() does.
[[nodiscard]] Result<Group> withSegmentValues(Group group, SegmentChoice choice, Patch<Segment> patch);
/// Changes the value that each has, so that a taper stays. Lengths are changed as their total is. No value
/// goes below 0, nor a mobility over 1 unless it is there already.
[[nodiscard]] Result<Group> changeSegmentValues(Group group, SegmentChoice choice, SegmentField field,
                                                NumberChange change);

/// Adds a copy of the chosen segment below it, or of the last at the end. Outputs stay with their segments.
[[nodiscard]] Result<Group> addSegment(Group group, SegmentChoice choice);

/// Removes the chosen or the last segment, unless it is the only one. Its outputs read the one above.
[[nodiscard]] Result<Group> removeSegment(Group group, SegmentChoice choice);

/// Swaps a segment with the one above (-1) or below (+1). Outputs go with their segments.
[[nodiscard]] Result<Group> moveSegment(Group group, int segment, int direction);

/// Outputs past the new end move to the tip.
[[nodiscard]] Group replaceSegments(Group group, std::vector<Segment> segments);

/// Angle for a roll of the head or body, and Position X for anything else.
[[nodiscard]] Group addInput(Group group, const std::string &parameter);

/// Reads the first segment that no output reads yet, or else the tip.
[[nodiscard]] Group addOutput(Group group, const std::string &parameter, float scale);

/// Where `group` has the input that stands for input `index` of `model`: the same parameter, and the same
/// occurrence of it. This is how one edit reaches several groups.
std::optional<int> matchingInput(const Group &group, const Group &model, int index);

[[nodiscard]] Result<Group> changeInput(Group group, int index, const std::function<void(Input &)> &change);
[[nodiscard]] Result<Group> changeOutput(Group group, int index, const std::function<void(Output &)> &change);

[[nodiscard]] Result<Group> setOutputSegment(Group group, int index, int segment);
[[nodiscard]] Result<Group> removeInput(Group group, int index);
[[nodiscard]] Result<Group> removeOutput(Group group, int index);

} // namespace furiko
