#pragma once

#include "furiko/document/recipes.h"
#include "furiko/formats/json.h"

namespace furiko {

// Recipes as projects store them and as scripts give them. Each reader changes in `base` only what the JSON
// has, and throws Error for a value beyond its limits or an object that the rig lacks.

Json toJson(const Swing &swing);
Json toJson(const Piece &piece);
Json toJson(const Collider &collider);
Json toJson(const Wind &wind);

Swing patched(Swing base, const JsonNode &node, const Rig &rig);
/// Its material may also be a name.
Piece patched(Piece base, const JsonNode &node, const Rig &rig);
Collider patched(Collider base, const JsonNode &node, const Rig &rig);
Wind patched(Wind base, const JsonNode &node);

} // namespace furiko
