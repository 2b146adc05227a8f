#pragma once

#include "furiko/rig/poser.h"

namespace furiko {

/// The spaces of a rig's deformers in its default pose, whether they are shown or not. Through them an
/// object's keyforms can be worked on in model units, and be compared with those of objects in other
/// deformers.
class RestSpaces
{
public:
    explicit RestSpaces(const Rig &rig);

    /// Model space for `noIndex`.
    const Space &of(int deformer) const { return *m_poser.spaceOf(deformer); }
    std::span<const float> pose() const { return m_pose; }

    template <typename Form>
    Keyed<Form> inModelUnits(Keyed<Form> keyed, int parent) const;
    template <typename Form>
    Keyed<Form> inSpaceOf(Keyed<Form> keyed, int parent) const;

private:
    std::vector<float> m_pose;
    Poser m_poser;
};

} // namespace furiko
