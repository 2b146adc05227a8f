#pragma once

#include "furiko/rig/rig.h"

namespace furiko {

/// Tells which parameters shape which meshes: through a mesh's own keyforms, those of its enclosing deformers
/// and parts, or those of a mesh that it is glued to. Keys whose keyforms are all alike do not count.
class Influence
{
public:
    Influence() = default;
    explicit Influence(const Rig &rig);

    /// Returns the parameters that shape the mesh, in ascending order.
    const std::vector<int> &parametersOf(int mesh) const { return m_parameters[mesh]; }
    const std::vector<int> &meshesOf(int parameter) const { return m_meshes[parameter]; }

private:
    std::vector<std::vector<int>> m_parameters;
    std::vector<std::vector<int>> m_meshes;
};

} // namespace furiko
