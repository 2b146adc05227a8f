#pragma once

#include "furiko/document/document.h"

#include <span>

namespace furiko {

/// Without a model, adds to the table whatever `groups` name: as `source` has it, or else as a guess.
void adoptParameters(Document &document, std::span<const Group> groups, const ParameterTable &source = {});

} // namespace furiko
