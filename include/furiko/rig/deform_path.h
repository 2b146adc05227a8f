#pragma once

#include "furiko/rig/objects.h"

namespace furiko {

// A deform path is a smooth curve through a few handles. Moving the handles bends what lies along it, such as
// a lash or a lip, which keeps its thickness.

inline constexpr int mostPathHandles = 32;

/// Returns points close together on the curve through the handles.
std::vector<Vec2> curveThrough(std::span<const Vec2> handles);

/// Returns the index at which a new handle makes the path longer by the least.
int placeInPath(std::span<const Vec2> handles, Vec2 added);

/// Returns how far each point moves when the handles go `from` some places `to` others. Both lists are
/// equally long.
std::vector<Vec2> offsetsAlongPath(std::span<const Vec2> points, std::span<const Vec2> from,
                                   std::span<const Vec2> to);

/// Pins a handle to a mesh, so that it can be found again in any keyform.
class MeshPin
{
public:
    /// `points` are the mesh's posed vertices. A `place` outside them goes by the nearest triangle.
    MeshPin(const Mesh &mesh, std::span<const Vec2> points, Vec2 place);

    Vec2 placeAmong(std::span<const Vec2> points) const;

private:
    Triangle m_corners{};
    std::array<float, 3> m_weights{1, 0, 0};
};

} // namespace furiko
