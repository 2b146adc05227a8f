#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Builds the automatic rig of the recipes' layers, and merges what has changed in it into the model. Adds
/// the expressions of new parameters.
[[nodiscard]] Document rebuilt(Document document, Diagnostics &notes);

/// A project from before the automatic rig was kept gets one: all of its model that no other generator or
/// rigger can have added.
[[nodiscard]] Document withAutomaticKept(Document document);

} // namespace furiko
