#pragma once

#include "furiko/rig/objects.h"

namespace furiko {

// The canvas tools use these helpers to select and move posed points, in model units.

/// Tests the point by the even-odd rule.
bool isInsideLasso(Vec2 point, std::span<const Vec2> lasso);

/// Returns a weight that falls from 1 at the brush's centre to 0 at its rim.
float brushWeight(Vec2 point, Vec2 centre, float radius);

/// Smooths out dents. Each point moves to where an affine fit of its neighbours puts it, less the neighbours'
/// own mean error, so an even curve stays nearly as it is.
class Smoother
{
public:
    /// `object` must be a mesh or a warp.
    Smoother(const Rig &rig, const ObjectRef &object);

    Vec2 smoothed(std::span<const Vec2> points, int point) const;

private:
    Vec2 expected(std::span<const Vec2> points, int point) const;

    std::vector<Vec2> m_flat; ///< These are the points without any distortion.
    std::vector<std::vector<int>> m_neighbours;
};

/// Moves, scales or rotates points as their bounding box is dragged.
struct BoxDrag {
    Box box;
    /// The handle is given in fractions of the box. The centre moves the box, and no handle rotates it.
    std::optional<Vec2> handle;
    Vec2 from, to;
    bool isEven = false; ///< The box keeps its proportions, or rotates in steps of 15°.

    Vec2 map(Vec2 point) const;
};

} // namespace furiko
