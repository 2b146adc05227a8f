#pragma once

#include "furiko/commands/tools.h"
#include "furiko/core/random.h"

namespace furiko::test {

/// Arguments of the command's schema that mostly name what the document has, and are now and then of another
/// shape.
nlohmann::json randomArguments(const Command &command, const Document &document, Random &random);

/// Each name in the document that stands for nothing, with where it is. It needs a model.
std::vector<std::string> danglingReferences(const Document &document);

} // namespace furiko::test
