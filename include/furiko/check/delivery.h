#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/storage/open.h"

namespace furiko {

// The delivery check: whether a model will work where it is going. Findings come worst first.

/// Of the wiring, of the swing in the test motions and the document's takes, and of every file of the model
/// as it would be exported.
Findings checkDelivery(const Document &document, Progress &progress);
/// The same without playing anything, which is quick.
Findings checkWithoutPlaying(const Document &document);

/// Adds what only opening the document's file could turn up.
[[nodiscard]] Findings withOpeningNotes(Findings findings, const Opened &opened);
/// Marks those that are intended, and puts the worst first. An error cannot be intended.
[[nodiscard]] Findings ranked(Findings findings, const Delivery &delivery);

} // namespace furiko
