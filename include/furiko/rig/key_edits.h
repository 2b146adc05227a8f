#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/objects.h"

#include <functional>

namespace furiko {

// These functions edit parameters, keys and keyforms. Each returns the new rig, or the reason for refusing. A
// pose has a value for each of the rig's parameters, and selects the keyform at the keys nearest to it.

/// No object gets more keyforms than this.
inline constexpr std::size_t keyformLimit = 4096;
/// No object gets keys on more parameters than this.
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

/// Returns the reason why the object has no keyforms to edit, or nothing if it has some.
std::optional<Diagnostic> lackOfKeyforms(const Rig &rig, const ObjectRef &object);

/// Calls `edit` with the keyform of `pose`, or with every keyform if `pose` is empty.
void changeForms(Rig &rig, const ObjectRef &object, std::span<const float> pose, const auto &edit)
{
    changeShape(rig, object, [&](auto &keyed) {
        for (auto &form : pose.empty() ? std::span(keyed.forms)
                                       : std::span(keyed.forms).subspan(nearestForm(keyed.axes, pose), 1))
            edit(form);
    });
}

/// Refuses an id that is taken or that a moc3 cannot hold, and a range that has no room for keys.
[[nodiscard]] Result<Rig> addParameter(Rig rig, const Parameter &parameter);
/// Replaces a parameter. Keys move with the range, so that its ends show what they did before.
[[nodiscard]] Result<Rig> changeParameter(Rig rig, int index, const Parameter &parameter);
/// Removes a parameter, and leaves every object as it is at the parameter's default.
[[nodiscard]] Rig removeParameter(Rig rig, int index);

/// Removes the chosen parameters on which nothing has keys or blend shapes.
[[nodiscard]] Rig withoutUnusedParameters(Rig rig,
                                          const std::function<bool(const std::string &id)> &isChosen);

/// Returns false for a parameter with blend shapes, which can have no ordinary keys.
bool takesKeys(const Rig &rig, int parameter);
/// Adds a key. The first key also adds keys at the ends and the default, since an object vanishes beyond its
/// keys. On a parameter that has blend shapes, this adds a blend shape key instead.
[[nodiscard]] Result<Rig> addKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Adds a key to a blend shape, which is added on top of the object's keyforms. The first key also adds a
/// neutral key at the default.
[[nodiscard]] Result<Rig> addShapeKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Returns the axes of the object's keyforms, and then those of its blend shapes.
std::vector<Axis> allAxesOf(const Rig &rig, const ObjectRef &object);

/// Removing an end key removes all keys on that parameter, and leaves the object as it is at the default.
[[nodiscard]] Result<Rig> removeKey(Rig rig, const ObjectRef &object, int parameter, float value);
/// Returns whether the object has a key at `value` on the parameter.
bool hasKey(const Rig &rig, const ObjectRef &object, int parameter, float value);
/// Returns `pose` with each parameter on which the object has keys moved to the nearest key.
std::vector<float> snappedToKeys(const Rig &rig, const ObjectRef &object, std::span<const float> pose);

struct PointMove {
    ObjectRef object;
    std::vector<Vec2> offsets; ///< Each point of the object has one offset, in model units.
};

/// Moves points. With `shape`, edits the blend shapes on that parameter, unless `pose` is at its default.
/// With `along`, the keyforms at all keys of that parameter get the same change.
[[nodiscard]] Result<Rig> movePoints(Rig rig, std::span<const PointMove> moves, std::span<const float> pose,
                                     std::optional<int> shape = {}, std::optional<int> along = {});

struct KeysElsewhere {
    ObjectRef deformer;
    int parameter;
};
/// If an edit in `pose` would change the object's shape at rest, because only a deformer around it has keys
/// on the parameters that were moved, this returns the nearest such deformer.
std::optional<KeysElsewhere> keysElsewhere(const Rig &rig, const ObjectRef &object,
                                           std::span<const float> pose);

/// Holds a rotation deformer's keyform in the numbers that a rigger thinks in.
struct Placement {
    float angle = 0; ///< The angle is in degrees, clockwise.
    float scale = 1; ///< At 1 the contents are as large as they were drawn.
    Vec2 position;   ///< The position is in model units.
};
/// Returns nothing unless the object is a rotation that is switched on. `poser` must be in `pose`.
std::optional<Placement> placementOf(const Poser &poser, const ObjectRef &object,
                                     std::span<const float> pose);

/// Turns a rotation deformer clockwise, and scales it.
[[nodiscard]] Result<Rig> turnRotation(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                       float degrees, float factor = 1);
/// Mirrors the keyform of `pose` left to right, into the keyform across the parameter's default.
[[nodiscard]] Result<Rig> mirrorKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                        int parameter);

float opacityAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
float orderAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose);
/// Sets the opacity in the keyform of `pose`, or in all keyforms if `pose` is empty.
[[nodiscard]] Result<Rig> setOpacity(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                     float opacity);
[[nodiscard]] Result<Rig> setOrder(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                   float order);

/// Returns how much each point follows a drag: 1 at the chosen points, falling to 0 at `radius` from them.
std::vector<float> softWeights(std::span<const Vec2> points, std::span<const int> chosen, float radius);

} // namespace furiko
