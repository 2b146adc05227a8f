#pragma once

#include "furiko/document/status.h"

// These functions convert between a document and the physics that runtimes and the preview play.

namespace furiko {

/// Guesses a range for each parameter that `groups` name, in order of first appearance, when no model exists.
ParameterTable guessParameters(std::span<const Group> groups);

/// Returns a document with a file's groups as custom groups, with free wiring wherever the file needs it.
Document documentFrom(PhysicsSet physics, ParameterTable parameters);
/// Returns an unedited document with the source's model and that model's own physics.
Document documentFrom(Shared<ModelSource> source);

/// Returns the group without its inputs and outputs on parameters that the table lacks.
[[nodiscard]] Group withoutDanglingWires(Group group, const ParameterTable &parameters);

struct PhysicsExport {
    PhysicsSet physics;
    Diagnostics leftOut; ///< Each says why a group is not exported. An invalid group gets a warning.
};

/// Returns the groups that are exported, as a runtime will get them.
PhysicsExport physicsOf(const Document &document);

/// Returns whether exporting a physics3.json and opening it would lose no group, take, rig or range.
bool fitsInPhysics3(const Document &document);
/// Names the things in the document that a physics3.json cannot hold.
std::vector<Phrase> beyondPhysics3(const Document &document);

[[nodiscard]] Document withTarget(Document document, std::optional<DeliveryTarget> target);

/// Returns whether an export of the whole model holds everything that a project would.
bool fitsInModelFiles(const Document &document);

/// Names the things in the document, apart from its rig, that a Cubism Editor project cannot hold.
std::vector<Phrase> beyondCmo3(const Document &document);

/// Returns whether the physics differs from that in the model's files. The model must have come as files.
bool hasEditedPhysics(const Document &document);

} // namespace furiko
