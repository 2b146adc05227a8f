#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

// A model's expressions, by their names. The document must have a model.

/// The default pose with the expression on it.
std::vector<float> poseOf(const Expression &expression, const ParameterTable &table);

/// Null if there is none.
const Expression *findExpression(const Document &document, const std::string &name);

/// Makes an expression of what `pose` has off its defaults, or changes the one of that name. Values are
/// added, so that tracking goes on under them; those of blinking eyes are multiplied.
[[nodiscard]] Result<Document> putExpression(Document document, const std::string &name,
                                             std::span<const float> pose);
[[nodiscard]] Result<Document> removeExpression(Document document, const std::string &name);

} // namespace furiko
