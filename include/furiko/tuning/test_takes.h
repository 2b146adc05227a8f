#pragma once

#include "furiko/document/document.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// Returns "Pull", "Nod" and so on, as a FURIKO_TEXT.
const char *testMotionName(TestMotion motion);

/// Returns a take of a test motion for all of a document's groups at once, with time for the swing after it.
Take testTake(const Document &document, TestMotion motion);

} // namespace furiko
