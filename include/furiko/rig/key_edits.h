#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/objects.h"

#include <functional>

namespace furiko {

// Edits of parameters, keys and keyforms. Each gives the next rig, or the reason why not. A pose has a value
// for each of the rig's parameters, and stands for the keyform at the keys nearest to it.

/// No object gets more keyforms than this.
inline constexpr std::size_t keyformLimit = 4096;
/// Nor keys on more parameters than this.
inline constexpr std::size_t axesPerObject = 16;
inline constexpr Message tooManyKeyforms{
    Severity::Error, "too-many", FURIKO_TEXT("that would make too many keyforms, so nothing was changed")};
inline constexpr Message noRoomForKeyforms{
    Severity::Error, "too-many",
    FURIKO_TEXT("“%1” would get too many keyforms, so nothing was changed; remove its keys from a parameter "
                "first")};
inline constexpr Message hasBlendShapes{Severity::Error, "blend-shapes",
                                        FURIKO_TEXT("%1 has blend shapes, so it can have no keys")};

inline constexpr float highestDrawOrder = 1000;

inline bool isWithinKeyformLimit(const std::vector<Axis> &axes)
{
    return axes.size() <= axesPerObject && strideOf(axes, axes.size()) <= keyformLimit;
}

/// Why the object has no keyforms to edit, if it has none.
std::optional<Diagnostic> lackOfKeyforms(const Rig &rig, const ObjectRef &object);

/// Calls `edit` with the keyform of `pose`, or with no pose with all.
void changeForms(Rig &rig, const ObjectRef &object, std::span<const float> pose, const auto &edit)
{
    changeShape(rig, object, [&](auto &keyed) {
        for (auto &form : pose.empty() ? std::span(keyed.forms)
                                       : std::span(keyed.forms).subspan(nearestForm(keyed.axes, pose), 1))
            edit(form);
    });
}

/// A moc3 must be able to hold it, with a range that has room for keys, and its id must be free.
[[nodiscard]] Result<Rig> addParameter(Rig rig, const Parameter &parameter);
/// Keys move with the range, so that its ends show what they did.
[[nodiscard]] Result<Rig> changeParameter(Rig rig, int index, const Parameter &parameter);
/// Everything stays as it is at the parameter's default.
[[nodiscard]] Rig removeParameter(Rig rig, int index);

/// Removes those among the chosen that nothing has keys or blend shapes on.
[[nodiscard]] Rig withoutUnusedParameters(Rig rig,
                                          const std::function<bool(const std::string &id)> &isChosen);

/// A parameter with blend shapes can have no ordinary keys.
bool takesKeys(const Rig &rig, int parameter);
/// The first also brings keys at the ends and the default, since beyond its keys an object vanishes.
/// On a parameter that has blend shapes, it is a key of one.
[[nodiscard]] Result<Rig> addKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// A key of a blend shape, which adds to whatever the object's keyforms are. The first also brings one at the
/// default, which adds nothing.
[[nodiscard]] Result<Rig> addShapeKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Those of its keyforms, and then those of its blend shapes.
std::vector<Axis> allAxesOf(const Rig &rig, const ObjectRef &object);

/// An end key takes all of that parameter's keys with it, and leaves the object as it is at the default.
[[nodiscard]] Result<Rig> removeKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Whether the object has a key at that value.
bool hasKey(const Rig &rig, const ObjectRef &object, int parameter, float value);
/// The pose with each parameter that the object has keys on at the nearest of them.
std::vector<float> snappedToKeys(const Rig &rig, const ObjectRef &object, std::span<const float> pose);

struct PointMove {
    ObjectRef object;
    std::vector<Vec2> offsets; ///< In model units, for each of its points.
};

/// With `shape`, the objects are changed in their blend shapes on that parameter, unless `pose` is at its
/// default.
[[nodiscard]] Result<Rig> movePoints(Rig rig, std::span<const PointMove> moves, std::span<const float> pose,
                                     std::optional<int> shape = {});
/// Turns a rotation clockwise, and scales it.
[[nodiscard]] Result<Rig> turnRotation(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                       float degrees, float factor = 1);
/// Makes the keyform on the other side of the parameter's default the mirror image of this one, left to
/// right.
[[nodiscard]] Result<Rig> mirrorKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                        int parameter);

float opacityAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
float orderAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// With no pose, in all keyforms.
[[nodiscard]] Result<Rig> setOpacity(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                     float opacity);
[[nodiscard]] Result<Rig> setOrder(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                   float order);

/// How much each point follows a drag of the chosen ones: fully, and less and less up to `radius` from them.
std::vector<float> softWeights(std::span<const Vec2> points, std::span<const int> chosen, float radius);

} // namespace furiko
