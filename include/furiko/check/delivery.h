#pragma once

#include "furiko/check/wiring.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/storage/open.h"

namespace furiko {

/// All that is wrong with a document's wiring, and with its swing when the test motions and its takes are
/// played at 30, 60 and 144 frames a second and at an uneven rate. The worst come first.
std::vector<Finding> checkDelivery(const Document &document, Progress &progress);

/// The same for a file, with what reading it turned up. Errors come first.
std::vector<Finding> checkOpened(const Opened &opened, Progress &progress);

/// An edit that clears a finding.
struct Fix {
    const char *label = ""; ///< A FURIKO_TEXT.
    std::function<Result<Document>(const Document &)> apply;
};

/// Nothing where the cure is for the rigger to choose. It is for the document that was checked.
std::optional<Fix> fixFor(const Finding &finding, const Document &document);

} // namespace furiko
