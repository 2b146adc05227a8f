#pragma once

#include "furiko/document/document.h"
#include "furiko/document/group_edits.h"

namespace furiko {

// These functions derive the values of a family's member from those of its master.

/// Returns the ratio that FamilyLink stores. It is 1 if no ratio exists, as when the master's value is 0.
float ratioBetween(const Group &member, const Group &master, SegmentField field);
/// Sets `field` to the master's taper, spread over the member's own number of segments, times the ratio.
[[nodiscard]] Group withValueOfMaster(Group member, const Group &master, SegmentField field, float ratio);
/// Applies the master's change of scales, and of the inputs and normalizations that the member shares.
[[nodiscard]] Group withInputsAndScalesOfMaster(Group member, const Group &before, const Group &after);

} // namespace furiko
