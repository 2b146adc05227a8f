#pragma once

#include "furiko/document/document.h"
#include <functional>

namespace furiko {

// Edits of a document's model, which it must have. The first makes the model the project's own.

[[nodiscard]] Document withModel(Document document, Model model);
[[nodiscard]] Document withRig(Document document, Rig rig);

/// The same for what the rigger does by hand. Recipes forget the objects that it removes.
[[nodiscard]] Document withHandEdit(Document document, Rig rig);

/// Also renames it wherever it is named.
[[nodiscard]] Document changeModelParameter(Document document, int index, const Parameter &parameter);

[[nodiscard]] Document changeRecipes(Document document, const std::function<void(Recipes &)> &edit);

} // namespace furiko
