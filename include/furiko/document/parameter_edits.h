#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Sets a range where there is no model to give it. The default is brought into the range.
[[nodiscard]] Result<Document> setParameterRange(Document document, const std::string &id, float minimum,
                                                 float maximum, float defaultValue);

/// Returns whether a swing or a skeleton finds the parameter by its id.
bool hasFixedId(const Document &document, const std::string &parameter);

/// Returns the lowest Param<N> that the document does not have.
std::string freeParameterId(const Document &document);

// The functions below need a model.

[[nodiscard]] Result<Document> addModelParameter(Document document, const Parameter &parameter);
/// Changes a parameter. A new id replaces the old one wherever that is named.
[[nodiscard]] Result<Document> changeModelParameter(Document document, const std::string &id,
                                                    const Parameter &parameter);
/// Removes a parameter from the model, groups, takes, motions and expressions. Refuses a generated one.
[[nodiscard]] Result<Document> removeModelParameter(const Document &document, const std::string &id);

} // namespace furiko
