#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

inline constexpr int mostWarpCells = 100;

/// With that many cells each way, and every keyform as near to what it was as those allow.
Warp divided(Warp warp, int columns, int rows);
[[nodiscard]] Result<Rig> divideWarp(Rig rig, const ObjectRef &object, int columns, int rows);

/// Moves a rotation's origin by `offset` in model units, in all its keyforms. What is in it stays where it is
/// in `pose`.
[[nodiscard]] Result<Rig> movePivot(Rig rig, const ObjectRef &object, std::span<const float> pose,
                                    Vec2 offset);

/// A few handles over a warp's lattice, between which it bends as Bézier patches with smooth joints do.
class BezierGrid
{
public:
    /// It has `cells` each way.
    BezierGrid(const Warp &warp, int cells);

    /// Row by row, for the lattice as it is posed.
    std::vector<Vec2> handles(std::span<const Vec2> lattice) const;
    /// How far each point of the lattice goes when each handle goes by its offset.
    std::vector<Vec2> latticeOffsets(std::span<const Vec2> handleOffsets) const;

private:
    Warp m_shape; ///< With no keyforms.
    int m_cells;
};

} // namespace furiko
