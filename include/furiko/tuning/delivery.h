#pragma once

#include "furiko/core/progress.h"
#include "furiko/tuning/check.h"

namespace furiko {

/// All that is wrong with a document's wiring, and with its swing when the test motions and its takes are
/// played at 30, 60 and 144 frames a second and at an uneven rate. The worst come first.
std::vector<Finding> checkDelivery(const Document &document, Progress &progress);

/// An edit that clears a finding.
struct Fix {
    const char *label = ""; ///< A FURIKO_TEXT.
    std::function<Document(const Document &)> apply;
};

/// Nothing where the cure is for the rigger to choose. It is for the document that was checked.
std::optional<Fix> fixFor(const Finding &finding, const Document &document);

} // namespace furiko
