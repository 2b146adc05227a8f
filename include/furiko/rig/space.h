#pragma once

#include "furiko/rig/rig.h"

namespace furiko {

/// The map from the space of a posed deformer straight to model units. By default it is model space itself.
class Space
{
public:
    Space() = default;
    /// `grid` is in model units, and must outlive the space.
    Space(const Warp &warp, std::span<const Vec2> grid, const Space &parent);
    Space(const RotationForm &form, float baseAngle, const Space *parent);

    Vec2 map(Vec2 point) const;
    /// The point of this space that maps to `target`, sought from `near`; or the nearest to it, where a warp
    /// folds.
    Vec2 unmap(Vec2 target, Vec2 near = {0.5f, 0.5f}) const;
    /// Empty unless it is a warp's.
    std::span<const Vec2> grid() const
    {
        return {m_grid, m_grid ? static_cast<std::size_t>((m_columns + 1) * (m_rows + 1)) : 0};
    }
    /// Of the nearest rotation, this one included.
    float scale() const { return m_scale; }
    /// `out` may be `points`.
    void map(std::span<const Vec2> points, Vec2 *out) const;

private:
    Vec2 affine(Vec2 point) const { return m_origin + m_across * point.x + m_down * point.y; }
    template <bool bilinear>
    void mapThroughGrid(std::span<const Vec2> points, Vec2 *out) const;
    Vec2 mapOutsideGrid(Vec2 point) const;
    float upwardTurnAt(Vec2 point) const;

    // All of a rotation; for a warp, what holds far outside it.
    Vec2 m_origin;
    Vec2 m_across{1, 0};
    Vec2 m_down{0, 1};
    float m_scale = 1; ///< Of the nearest rotation, this one included.

    const Vec2 *m_grid = nullptr;
    int m_columns = 0;
    int m_rows = 0;
    bool m_bilinear = false;
};

} // namespace furiko
