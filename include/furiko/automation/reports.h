#pragma once

#include "furiko/formats/json.h"
#include "furiko/formats/open.h"
#include "furiko/tuning/check.h"

// What scripts are told about a document. docs/command-line.md promises these shapes.

namespace furiko {

/// The group with that id, or the third for "#3". Throws Error if there is none, or several.
GroupKey groupNamed(const Document &document, const std::string &id);

Json inspectJson(const Document &document);

/// All that there is to say about a file: what reading it turned up, and its check. Errors come first.
std::vector<Finding> findingsOf(const Opened &opened);

Json findingsJson(const Document &document, const std::vector<Finding> &findings);

} // namespace furiko
