#pragma once

#include "extent.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

// The loops of drawing, in SIMD lanes.

/// They take up to this many pixels at once, so each row of a buffer needs that much room to spare.
inline constexpr int pixelsAtOnce = 8;

/// The part of a picture that is being drawn, and how its buffers are laid out. They start at its first row.
struct Strip {
    Extent rows, columns;
    int stride = 0;

    int offsetOf(int column, int row) const { return (row - rows.first) * stride + column; }
};

struct PlacedMesh {
    const Mesh &mesh;
    const Texture &texture;
    const Vec2 *vertices; ///< In pixels.
};

/// How a mesh or a layer goes onto what is behind it.
struct Paint {
    const Look &look;
    const Compositing &compositing;
    const std::uint8_t *uncovered; ///< What its masks leave bare of each pixel, or null if it has none.
};

void paintMesh(const PlacedMesh &mesh, const Paint &paint, const Strip &strip, Rgba *target);
/// Takes what the mesh covers away from `uncovered`.
void paintMask(const PlacedMesh &mesh, const Strip &strip, std::uint8_t *uncovered);
/// It leaves the layer blank, as that must be already beyond the strip's columns.
void paintLayer(Rgba *layer, const Paint &paint, const Strip &strip, Rgba *target);

} // namespace furiko
