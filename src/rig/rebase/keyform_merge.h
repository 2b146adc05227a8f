#pragma once

#include "furiko/core/three_way.h"
#include "furiko/rig/rig.h"

#include <span>

namespace furiko {

/// Merges the keyforms of an object whose three versions are in one space and have the same points. The
/// user's changes are added to `theirs` as a difference. Both sides changing one value of one keyform is a
/// clash, unless `isRetiled`: then one side's points are only interpolated, and differ a little anyway.
template <typename Form>
Keyed<Form> mergeKeyforms(FieldMerger &merger, const Keyed<Form> &base, const Keyed<Form> &mine,
                          const Keyed<Form> &theirs, std::span<const float> rest, bool isRetiled);

} // namespace furiko
