#pragma once

#include "furiko/document/document.h"

namespace furiko {

// Groups, takes, motions, expressions and recipes name parameters and meshes by their ids. These keep those
// names true.

/// Everywhere but in the rig and the table, which are the caller's.
[[nodiscard]] Document withParameterRenamed(Document document, const std::string &from,
                                            const std::string &to);

/// Gives parameters of the model the ids that the keys map to, all at once and in the rig too. One that maps
/// to an empty id is deleted.
[[nodiscard]] Document withParametersRenamed(Document document,
                                             const std::map<std::string, std::string> &ids);

/// Drops whatever names a parameter or a mesh that `before` had and `document` has lost. What was missing
/// before too stays, as the file had it.
[[nodiscard]] Document withoutLostReferences(Document document, const Document &before);

} // namespace furiko
