#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Sets a range where there is no model to give it. The default is brought into the range.
[[nodiscard]] Result<Document> setParameterRange(Document document, const std::string &id, float minimum,
                                                 float maximum, float defaultValue);

/// Whether a swing or a skeleton finds the parameter by its id.
bool hasFixedId(const Document &document, const std::string &parameter);

/// The lowest Param<N> that the document does not have.
std::string freeParameterId(const Document &document);

// These need a model.

[[nodiscard]] Result<Document> addModelParameter(Document document, const Parameter &parameter);
/// A new id takes the old one's place wherever that is named.
[[nodiscard]] Result<Document> changeModelParameter(Document document, const std::string &id,
                                                    const Parameter &parameter);
/// Also from groups, takes, motions and expressions. One that a generator made goes only with that.
[[nodiscard]] Result<Document> removeModelParameter(const Document &document, const std::string &id);

} // namespace furiko
