#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Builds the automatic rig of the document's layers, without the rigger's work.
Rig automaticRigOf(const Document &document, Diagnostics &notes);

/// Keeps no more than a moc3 holds, which is how a project stores the automatic rig.
[[nodiscard]] Rig withoutLabels(Rig rig);

/// Builds the automatic rig of the document's layers, and merges what has changed in it into the model. Adds
/// the expressions of new parameters.
[[nodiscard]] Result<Document> rebuilt(Document document, Diagnostics &notes);

/// Removes the toggles that show no layer any more, with their parameters and expressions, unless something
/// else has keys on them.
[[nodiscard]] Document withoutEmptyToggles(Document document);

} // namespace furiko
