#pragma once

#include "furiko/core/result.h"
#include "support/samples.h"

namespace furiko::test {

/// One edit of any kind that a document has, with arguments that are not always sensible.
Result<Document> randomEdit(const Document &document, Random &random);

} // namespace furiko::test
