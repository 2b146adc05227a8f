#pragma once

#include "furiko/rig/objects.h"

namespace furiko {

// Edits of parameters, keys and keyforms. One that cannot be done changes nothing. A pose has a value for
// each of the rig's parameters, and stands for the keyform at the keys nearest to it.

/// No object gets more keyforms than this.
inline constexpr std::size_t keyformLimit = 4096;

/// Whether a moc3 can hold it, with a range that has room for keys.
bool isValid(const Parameter &parameter);
/// Its id must be valid and free.
[[nodiscard]] Rig addParameter(Rig rig, const Parameter &parameter);
/// Keys move with the range, so that its ends show what they did.
[[nodiscard]] Rig changeParameter(Rig rig, int index, const Parameter &parameter);
/// Everything stays as it is at the parameter's default.
[[nodiscard]] Rig removeParameter(Rig rig, int index);

/// A parameter with blend shapes can have no keys.
bool takesKeys(const Rig &rig, int parameter);
/// The first also brings keys at the ends and the default, since beyond its keys an object vanishes.
[[nodiscard]] Rig addKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// An end key takes all of that parameter's keys with it, and leaves the object as it is at the default.
[[nodiscard]] Rig removeKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Whether the object has a key at that value.
bool hasKey(const Rig &rig, const ObjectRef &object, int parameter, float value);
/// The pose with each parameter that the object has keys on at the nearest of them.
std::vector<float> snappedToKeys(const Rig &rig, const ObjectRef &object, std::span<const float> pose);

/// Moves each of the object's points by its offset, in model units.
[[nodiscard]] Rig movePoints(Rig rig, const ObjectRef &object, std::span<const float> pose,
                             std::span<const Vec2> offsets);
/// Turns a rotation clockwise, and scales it.
[[nodiscard]] Rig turnRotation(Rig rig, const ObjectRef &object, std::span<const float> pose, float degrees,
                               float factor = 1);
/// Makes the keyform on the other side of the parameter's default the mirror image of this one, left to
/// right.
[[nodiscard]] Rig mirrorKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose, int parameter);

float opacityAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
float orderAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// With no pose, in all keyforms.
[[nodiscard]] Rig setOpacity(Rig rig, const ObjectRef &object, std::span<const float> pose, float opacity);
[[nodiscard]] Rig setOrder(Rig rig, const ObjectRef &object, std::span<const float> pose, float order);

/// How much each point follows a drag of the chosen ones: fully, and less and less up to `radius` from them.
std::vector<float> softWeights(std::span<const Vec2> points, std::span<const int> chosen, float radius);

} // namespace furiko
