#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <functional>

namespace furiko {

// These functions edit a document's model, which must exist. The first edit makes the project own the model.

inline constexpr Message needsModel{
    Severity::Error, "no-model",
    FURIKO_TEXT("this needs a model; open a model3.json, or a file that belongs to one")};

/// Throws Error if the document has no model that could be read.
const Model &modelOf(const Document &document);

[[nodiscard]] Document withModel(Document document, Model model);
[[nodiscard]] Document withRig(Document document, Rig rig);

/// Replaces the rig with one that the rigger edited by hand. The generators forget the removed objects.
[[nodiscard]] Document withHandEdit(Document document, Rig rig);

using ObjectEdit = std::function<Result<Rig>(Rig, const ObjectRef &)>;
/// Applies a hand edit to each of the objects in turn. Objects that refuse it are skipped, with their reasons
/// in `passedOver`. If all refuse, so does this function.
[[nodiscard]] Result<Document> editObjects(Document document, ObjectRefs objects, const ObjectEdit &edit,
                                           Diagnostics *passedOver = nullptr);

[[nodiscard]] Document changeGenerators(Document document, const std::function<void(Generators &)> &edit);

} // namespace furiko
