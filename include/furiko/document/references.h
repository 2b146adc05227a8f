#pragma once

#include "furiko/document/document.h"

namespace furiko {

// These functions update the ids of parameters and meshes in groups, takes, motions, expressions and
// generators.

/// Renames a parameter everywhere except in the rig and the table, which the caller must update.
[[nodiscard]] Document withParameterRenamed(Document document, const std::string &from,
                                            const std::string &to);

/// Renames the model's parameters all at once, in the rig too. A parameter mapped to an empty id is deleted.
[[nodiscard]] Document withParametersRenamed(Document document,
                                             const std::map<std::string, std::string> &ids);

/// Drops references to parameters and meshes that `before` had and `document` has lost. References that were
/// already dangling in `before` stay, as the file had them.
[[nodiscard]] Document withoutLostReferences(Document document, const Document &before);

} // namespace furiko
