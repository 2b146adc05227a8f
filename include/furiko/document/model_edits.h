#pragma once

#include "furiko/document/document.h"

#include <functional>

namespace furiko {

// Edits of a document's model, which it must have. The first makes the model the project's own.

[[nodiscard]] Document withModel(Document document, Model model);
[[nodiscard]] Document withRig(Document document, Rig rig);

/// The same for what the rigger does by hand. Recipes forget the objects that it removes.
[[nodiscard]] Document withHandEdit(Document document, Rig rig);

/// Whether a swing or a skeleton finds the parameter by its id.
bool hasFixedId(const Document &document, const std::string &parameter);
/// Also renames it wherever it is named, unless its id is fixed.
[[nodiscard]] Document changeModelParameter(Document document, int index, Parameter parameter);

[[nodiscard]] Document changeRecipes(Document document, const std::function<void(Recipes &)> &edit);

} // namespace furiko
