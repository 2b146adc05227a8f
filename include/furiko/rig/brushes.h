#pragma once

#include "furiko/rig/objects.h"

namespace furiko {

// What the tools on the canvas do to posed points, in model units.

/// By the even-odd rule.
bool isInsideLasso(Vec2 point, std::span<const Vec2> lasso);

/// From 1 under the middle of a brush to 0 at its rim.
float brushWeight(Vec2 point, Vec2 centre, float radius);

/// Irons out dents. It draws each point to where its neighbours would put it if they were only stretched and
/// turned, less what they are off by themselves. So an even curve stays nearly as it is.
class Smoother
{
public:
    /// For a mesh or a warp.
    Smoother(const Rig &rig, const ObjectRef &object);

    Vec2 smoothed(std::span<const Vec2> points, int point) const;

private:
    Vec2 expected(std::span<const Vec2> points, int point) const;

    std::vector<Vec2> m_flat; ///< The points with no distortion at all.
    std::vector<std::vector<int>> m_neighbours;
};

/// What a drag on the box around some points does to them.
struct BoxDrag {
    Box box;
    /// The handle, in shares of the box. The middle moves it, and nothing turns it.
    std::optional<Vec2> handle;
    Vec2 from, to;
    bool isEven = false; ///< It keeps its proportions, or turns in steps of 15°.

    Vec2 map(Vec2 point) const;
};

} // namespace furiko
