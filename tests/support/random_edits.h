#pragma once

#include "furiko/core/result.h"
#include "support/samples.h"

namespace furiko::test {

/// Applies one random edit of any kind to the document, with arguments that are not always sensible.
Result<Document> randomEdit(const Document &document, Random &random);

} // namespace furiko::test
