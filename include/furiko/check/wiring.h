#pragma once

#include "furiko/check/finding.h"
#include "furiko/document/status.h"

namespace furiko {

/// What is wrong or surprising about one group, by its position: why it is not active, or else what a runtime
/// will do with it that the rigger may not expect.
Diagnostics checkGroup(const Document &document, const Status &status, int index);

/// How much a group needs the rigger's attention. Nothing if it is fine, or is off or replaced; at least a
/// warning if it is active only through free wiring.
std::optional<Severity> severityOf(const Document &document, const Status &status, int index);

/// The findings about the document and all its groups, in list order. Groups that are off are passed over.
std::vector<Finding> checkDocument(const Document &document);

} // namespace furiko
