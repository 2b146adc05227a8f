#pragma once

#include "furiko/document/document.h"

#include <span>

namespace furiko {

/// Adds the parameters that `groups` name to a document with no model, from `source` or else as guesses.
void adoptParameters(Document &document, std::span<const Group> groups, const ParameterTable &source = {});

} // namespace furiko
