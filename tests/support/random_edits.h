#pragma once

#include "support/samples.h"

namespace furiko::test {

/// One edit of any kind that a document has, with arguments that are not always sensible.
Document randomEdit(const Document &document, Random &random);

} // namespace furiko::test
