#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Builds the automatic rig of the layers in `document.generators`, and merges what has changed in it into
/// the model. Adds the expressions of new parameters.
[[nodiscard]] Result<Document> rebuilt(Document document, Diagnostics &notes);

/// A project from before version 4 has no record of its automatic rig, so its edits cannot be told from what
/// was generated. This records today's automatic rig in its place. All of the model's keyforms then count as
/// work by hand, and a rebuild adds only what changes. `recast` are the meshes that are about to get another
/// role.
[[nodiscard]] Document withAutomaticKept(Document document, ObjectRefs recast = {});

/// Removes the toggles that show no layer any more, with their parameters and expressions, unless something
/// else has keys on them.
[[nodiscard]] Document withoutEmptyToggles(Document document);

} // namespace furiko
