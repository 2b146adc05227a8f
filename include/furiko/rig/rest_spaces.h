#pragma once

#include "furiko/rig/poser.h"

namespace furiko {

/// Holds the spaces of a rig's deformers in its default pose, even of hidden ones. They convert an object's
/// keyforms to model units, for editing and for comparing with objects in other deformers.
class RestSpaces
{
public:
    /// If `only` names a deformer, only its space and those above it are worked out.
    explicit RestSpaces(const Rig &rig, int only = noIndex);

    /// Returns a deformer's space, or model space for `noIndex`.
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
