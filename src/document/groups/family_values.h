#pragma once

#include "furiko/document/document.h"
#include "furiko/document/group_edits.h"

namespace furiko {

// How the values of a family's member come from its master's.

/// As FamilyLink holds it. It is 1 where the master's value has no multiples, as 0 has none.
float ratioBetween(const Group &member, const Group &master, SegmentField field);
/// The master's taper over the member's own number of segments, times the ratio.
[[nodiscard]] Group withValueOfMaster(Group member, const Group &master, SegmentField field, float ratio);
/// With the master's change of scales, inputs and normalizations, as far as it has the same.
[[nodiscard]] Group withInputsAndScalesOfMaster(Group member, const Group &before, const Group &after);

} // namespace furiko
