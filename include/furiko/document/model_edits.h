#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <functional>

namespace furiko {

// Edits of a document's model, which it must have. The first makes the model the project's own.

inline constexpr Message needsModel{
    Severity::Error, "no-model",
    FURIKO_TEXT("this needs a model; open a model3.json, or a file that belongs to one")};

/// Throws Error if the document has no model that could be read.
const Model &modelOf(const Document &document);

[[nodiscard]] Document withModel(Document document, Model model);
[[nodiscard]] Document withRig(Document document, Rig rig);

/// The same for what the rigger does by hand. Recipes forget the objects that it removes.
[[nodiscard]] Document withHandEdit(Document document, Rig rig);

using ObjectEdit = std::function<Result<Rig>(Rig, const ObjectRef &)>;
/// Edits each of the objects in turn, by hand. Objects that refuse it are passed over, with their reasons in
/// `passedOver`, unless all do.
[[nodiscard]] Result<Document> editObjects(Document document, ObjectRefs objects, const ObjectEdit &edit,
                                           Diagnostics *passedOver = nullptr);

[[nodiscard]] Document changeGenerators(Document document, const std::function<void(Generators &)> &edit);

} // namespace furiko
