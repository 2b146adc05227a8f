#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// These edits make whole keyforms out of others. A pose selects the keyform at the keys nearest to it.

/// Holds a keyform of any kind of object, in its parent's space.
struct CopiedForm {
    std::vector<Vec2> points;
    Look look;
    float order = 0, angle = 0, scale = 1;
};

/// Returns the object's form in `pose`, interpolated if the pose is between keys.
Result<CopiedForm> copyKeyform(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// Moves the keyform `share` of the way to `copied`, which must have as many points.
[[nodiscard]] Result<Rig> pasteKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                       const CopiedForm &copied, float share);

/// Sets each keyform that is off the default on both parameters to the sum of what each does alone.
[[nodiscard]] Result<Rig> synthesizeCorners(Rig rig, const ObjectRef &object, int first, int second);

/// Returns the parameter and its partner, horizontal first: X pairs with Y, a mouth's form with its opening.
std::optional<std::array<int, 2>> pairOf(const ParameterTable &table, int parameter);

Look lookAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// Sets a colour in the keyform of `pose`, or in all keyforms if `pose` is empty.
[[nodiscard]] Result<Rig> setColor(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                   Rgb Look::*which, const Rgb &color);

} // namespace furiko
