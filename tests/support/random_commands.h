#pragma once

#include "furiko/commands/tools.h"
#include "furiko/core/random.h"

namespace furiko::test {

/// Returns random arguments for the command's schema. They mostly name things that the document has, and now
/// and then they have the wrong shape.
nlohmann::json randomArguments(const Command &command, const Document &document, Random &random);

/// Returns each name in the document that refers to nothing, with its place. The document needs a model.
std::vector<std::string> danglingReferences(const Document &document);

} // namespace furiko::test
