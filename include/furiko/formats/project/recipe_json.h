#pragma once

#include "furiko/document/generators.h"
#include "furiko/formats/text/json.h"

namespace furiko {

// Recipes as projects store them and as scripts give them. Each reader changes in `base` only what the JSON
// has, and throws Error for a value beyond its limits or an object that the rig lacks.

/// [x, y]
Json pointToJson(Vec2 point);
Vec2 pointFromJson(const JsonNode &node);
/// {kind, id}
Json toJson(const ObjectRef &object);
Json toJson(const std::vector<ObjectRef> &objects);
ObjectRef objectFromJson(const JsonNode &node, const Rig &rig);
/// The node's text, if the rig has such an object.
std::string knownId(const JsonNode &node, const Rig &rig, ObjectRef::Kind kind);
Json toJson(std::span<const Dab> dabs);
Dab dabFromJson(const JsonNode &node);

Json toJson(const Skeleton &skeleton);
Json toJson(const Swing &swing);
Json toJson(const Piece &piece);
Json toJson(const Collider &collider);
Json toJson(const Wind &wind);

Swing patched(Swing base, const JsonNode &node, const Rig &rig);
/// Its material may also be a name.
Piece patched(Piece base, const JsonNode &node, const Rig &rig);
Collider patched(Collider base, const JsonNode &node, const Rig &rig);
Wind patched(Wind base, const JsonNode &node);

/// Three numbers from 0 to 1.
Rgb colorFromJson(const JsonNode &node);

} // namespace furiko
