#pragma once

#include "furiko/document/document.h"

namespace furiko {

// Groups, takes, motions, expressions and recipes name parameters and meshes by their ids. These keep those
// names true.

/// Everywhere but in the rig and the table, which are the caller's.
[[nodiscard]] Document withParameterRenamed(Document document, const std::string &from,
                                            const std::string &to);

/// Drops whatever names a parameter or a mesh that `before` had and `document` has lost. What was missing
/// before too stays, as the file had it.
[[nodiscard]] Document withoutLostReferences(Document document, const Document &before);

} // namespace furiko
