#pragma once

#include "furiko/document/document.h"

namespace furiko::test {

/// Returns streamerRig() with art: a figure whose 96 locks lie in six parts, each a chain of rotation
/// deformers. The parameters have names such as "Back hair 3-1", and four that no group drives are spare.
Document streamerModel();

} // namespace furiko::test
