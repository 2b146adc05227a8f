#pragma once

#include "furiko/document/status.h"

// Between a document and what runtimes and the preview play.

namespace furiko {

/// Ranges for all that `groups` name, in order of first appearance, where no model gives them.
ParameterTable guessParameters(std::span<const Group> groups);

/// A file's groups as custom ones, with free wiring wherever the file needs it.
Document documentFrom(PhysicsSet physics, ParameterTable parameters);
/// Returns the model in those files with its own physics, and with no edit.
Document documentFrom(Shared<ModelSource> source);

/// Returns the group without its inputs and outputs on parameters that the table lacks.
[[nodiscard]] Group withoutDanglingWires(Group group, const ParameterTable &parameters);

struct PhysicsExport {
    PhysicsSet physics;
    Diagnostics leftOut; ///< One for each group that is not in it, saying why; a warning if it is invalid.
};

/// Returns the groups that are exported, as a runtime will get them.
PhysicsExport physicsOf(const Document &document);

/// Whether exporting the document and opening that file would lose nothing: no group, take, rig or
/// range.
bool fitsInPhysics3(const Document &document);

[[nodiscard]] Document withTarget(Document document, std::optional<DeliveryTarget> target);

/// Whether an export of the whole model holds all that a project would.
bool fitsInModelFiles(const Document &document);

/// Whether the physics differs from that in the files of its model, which must have come as files.
bool hasEditedPhysics(const Document &document);

} // namespace furiko
