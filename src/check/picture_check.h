#pragma once

#include "furiko/check/fixes.h"

namespace furiko {

/// Checks the swing as it is seen on the model: whether it covers a region, folds a mesh, or is too small to
/// see. It passes over groups that have a finding in `earlier` which explains that.
Findings checkPicture(const Document &document, const Findings &earlier, const Progress &progress);

/// Returns the fix for one of those findings. It refuses if it cannot clear the finding, so it needs no other
/// trial.
std::optional<Fix> pictureFixFor(const Finding &finding);

} // namespace furiko
