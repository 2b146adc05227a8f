#pragma once

#include "furiko/rig/rig.h"

namespace furiko {

/// Maps the space of a posed deformer straight to model units. A default Space is model space itself.
class Space
{
public:
    struct Shape {
        Vec2 affine(Vec2 point) const { return origin + across * point.x + down * point.y; }

        Vec2 origin, across{1, 0}, down{0, 1}; ///< These describe a rotation.
        const Vec2 *grid = nullptr;
        int columns = 0, rows = 0;
        bool isBilinear = false;
    };

    static bool isInGrid(Vec2 point) { return point.x >= 0 && point.x < 1 && point.y >= 0 && point.y < 1; }

    Space() = default;
    /// `grid` is in model units, and must outlive the space.
    Space(const Warp &warp, std::span<const Vec2> grid, const Space &parent);
    Space(const RotationForm &form, float baseAngle, const Space *parent);

    Vec2 map(Vec2 point) const;
    /// Returns the point that maps to `target`, searching from `near`. Where a warp folds, it may only be
    /// close.
    Vec2 unmap(Vec2 target, Vec2 near = {0.5f, 0.5f}) const;
    /// Returns a warp's lattice, or an empty span for any other space.
    std::span<const Vec2> grid() const
    {
        return {m_shape.grid,
                m_shape.grid ? static_cast<std::size_t>((m_shape.columns + 1) * (m_shape.rows + 1)) : 0};
    }
    /// Returns the accumulated scale of the nearest rotation, which may be this space itself.
    float scale() const { return m_scale; }
    const Shape &shape() const { return m_shape; }

private:
    Vec2 mapOutsideGrid(Vec2 point) const;
    Vec2 upAt(Vec2 point, Vec2 mapped) const;

    Shape m_shape;
    float m_scale = 1;
};

} // namespace furiko
