#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

inline constexpr int mostWarpCells = 100;

/// Returns the warp resampled to `columns` by `rows` cells, keeping each keyform as well as they allow.
Warp divided(Warp warp, int columns, int rows);
[[nodiscard]] Result<Rig> divideWarp(Rig rig, const ObjectRef &object, int columns, int rows);

/// Moves a rotation's origin by `offset` model units in all keyforms. Its children stay in place in `pose`.
[[nodiscard]] Result<Rig> movePivot(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                    Vec2 offset);

/// Lays a few handles over a warp's lattice, which bends between them like smoothly joined Bézier patches.
class BezierGrid
{
public:
    /// Makes a grid of `cells` by `cells` patches.
    BezierGrid(const Warp &warp, int cells);

    /// Returns the handles for the posed lattice, row by row.
    std::vector<Vec2> handles(std::span<const Vec2> lattice) const;
    /// Returns how far each lattice point moves when each handle moves by its offset.
    std::vector<Vec2> latticeOffsets(std::span<const Vec2> handleOffsets) const;

private:
    Warp m_shape; ///< This copy of the warp has no keyforms.
    int m_cells;
};

} // namespace furiko
