#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/storage/open.h"

namespace furiko {

// The delivery check tests whether a model will work on its target. Findings come worst first.

/// Checks the wiring, the swing in the test motions and the document's takes, and every file to be exported.
Findings checkDelivery(const Document &document, Progress &progress);
/// Runs only the checks that play no motion, which is quick.
Findings checkWithoutPlaying(const Document &document);

/// Adds the findings that only opening the document's file could reveal.
[[nodiscard]] Findings withOpeningNotes(Findings findings, const Opened &opened);
/// Marks the findings that are intended, and puts the worst first. An error cannot be intended.
[[nodiscard]] Findings ranked(Findings findings, const Delivery &delivery);

} // namespace furiko
