#pragma once

#include "furiko/check/finding.h"
#include "furiko/document/status.h"

namespace furiko {

/// Checks the group at `index`. It reports why the group is not active, or else what a runtime will do with
/// it that the rigger may not expect.
Diagnostics checkGroup(const Document &document, const Status &status, int index);

/// Returns how much a group needs the rigger's attention: nothing if it is fine, off or replaced, and at
/// least a warning if it is active only through free wiring.
std::optional<Severity> severityOf(const Document &document, const Status &status, int index);

/// Returns the findings about the document and its groups, in list order. Groups that are off are skipped.
std::vector<Finding> checkDocument(const Document &document);

} // namespace furiko
