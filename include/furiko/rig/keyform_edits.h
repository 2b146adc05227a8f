#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// Edits that make whole keyforms out of others. A pose stands for the keyform at the keys nearest to it.

/// A keyform of any kind of object, in its parent's space.
struct CopiedForm {
    std::vector<Vec2> points;
    Look look;
    float order = 0, angle = 0, scale = 1;
};

/// As it is in `pose`, also between its keys.
Result<CopiedForm> copyKeyform(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// Takes the keyform that share of the way to the copied one, which must have as many points.
[[nodiscard]] Result<Rig> pasteKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                       const CopiedForm &copied, float share);

/// Each keyform that is off the default on both parameters becomes the sum of what each does alone.
[[nodiscard]] Result<Rig> synthesizeCorners(Rig rig, const ObjectRef &object, int first, int second);

/// The parameter that goes with that one as Y goes with X, or the form of a mouth with its opening; the
/// horizontal one first.
std::optional<std::array<int, 2>> pairOf(const ParameterTable &table, int parameter);

Look lookAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// With no pose, in all keyforms.
[[nodiscard]] Result<Rig> setColor(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                   Rgb Look::*which, const Rgb &color);

} // namespace furiko
