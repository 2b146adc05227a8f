#pragma once

#include "furiko/physics/group.h"

namespace furiko {

/// Carries the user's edits over to a new fit. `mine` is `base` as the user edited it; `theirs` is the fit.
///
/// A field that the user left alone takes the new value, and a changed field keeps the user's. Segments merge
/// by field if all three groups have equally many, and otherwise stay whole. A changed scale keeps its ratio.
/// Inputs and outputs that the user added or removed stay added or removed.
Group mergeGroups(const Group &base, const Group &mine, const Group &theirs);

} // namespace furiko
