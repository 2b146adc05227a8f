#pragma once

#include "furiko/physics/group.h"

namespace furiko {

/// Carries the user's edits over to a new fit: `mine` is what they made of `base`, and `theirs` replaces
/// that.
///
/// A field that they left alone takes the new value, and one that they changed keeps theirs. Segments merge
/// so if there are as many in all three, and otherwise stay whole. A changed scale keeps its ratio. Inputs
/// and outputs that they added or removed stay so.
Group mergeGroups(const Group &base, const Group &mine, const Group &theirs);

} // namespace furiko
