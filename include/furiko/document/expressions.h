#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

// These functions find a model's expressions by name. The document must have a model.

/// Returns the default pose with the expression applied.
std::vector<float> poseOf(const Expression &expression, const ParameterTable &table);

/// Returns null if no expression has that name.
const Expression *findExpression(const Document &document, const std::string &name);

/// Stores the values of `pose` that differ from their defaults as the expression of that name. Values are
/// added, so that tracking still works under them; those of blinking eyes are multiplied.
[[nodiscard]] Result<Document> putExpression(Document document, const std::string &name,
                                             std::span<const float> pose);
[[nodiscard]] Result<Document> removeExpression(Document document, const std::string &name);

} // namespace furiko
