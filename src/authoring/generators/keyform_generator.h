#pragma once

#include "furiko/core/result.h"
#include "furiko/document/generators.h"

#include <functional>

namespace furiko {

/// Describes the keyforms that a swing, a skeleton or a bake adds to some objects. The same description gives
/// the same keyforms, so whatever an object has beyond them was done by hand.
struct KeyformGenerator {
    /// Moves the points of one of the objects, which are in the space `parent`, to where they belong when the
    /// axes have `values`.
    using Shape = std::function<void(std::size_t object, const Space &parent, std::span<Vec2> points,
                                     std::span<const float> values)>;

    std::vector<ObjectRef> objects;
    std::vector<Axis> axes;
    std::vector<float> neutral; ///< Each axis moves nothing at its value in this list.
    Shape shape;
};

// Each overload describes a generator's keyforms in a rig that has its parameters. Each is defined beside the
// rest of that generator.
KeyformGenerator generatorOf(const Swing &swing, const Rig &rig);
KeyformGenerator generatorOf(const Skeleton &skeleton, const Rig &rig);
KeyformGenerator generatorOf(const Bake &bake, const Rig &rig);

/// Replaces the keyforms that `old` made by those of `next`, and lays the work by hand on top. Either may be
/// empty. An axis that `next` lacks stays on an object that was sculpted on it. Refused if an object would
/// get too many keyforms.
[[nodiscard]] Result<Rig> regenerated(Rig rig, const KeyformGenerator &old, const KeyformGenerator &next,
                                      const Generators &generators);

/// Where an edit has changed an object only at the generator's neutral values, this carries the change over
/// to its generated keyforms.
[[nodiscard]] Rig withNeutralEditsCarried(Rig edited, const Rig &before, const KeyformGenerator &generator);

} // namespace furiko
