#pragma once

#include "extent.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

// These are the SIMD loops of drawing.

/// The loops take up to this many pixels at once, so each row of a buffer needs that much room to spare.
inline constexpr int pixelsAtOnce = 16;

/// Describes the part of a picture that is being drawn, and its buffers, which start at its first row.
struct Strip {
    Extent rows, columns;
    int stride = 0;

    int offsetOf(int column, int row) const { return (row - rows.first) * stride + column; }
};

struct PlacedMesh {
    const Mesh &mesh;
    const Texture &texture;
    const Vec2 *vertices; ///< The vertices are in pixels.
};

/// Describes how a mesh or a layer is drawn onto what is behind it.
struct Paint {
    const Look &look;
    const Compositing &compositing;
    const std::uint8_t *uncovered; ///< This is how much of each pixel the masks leave bare, or null.
};

void paintMesh(const PlacedMesh &mesh, const Paint &paint, const Strip &strip, Rgba *target);
/// Reduces `uncovered` by what the mesh covers.
void paintMask(const PlacedMesh &mesh, const Strip &strip, std::uint8_t *uncovered);
/// Composites the layer onto `target` and clears it. The layer must be blank outside the strip's columns.
void paintLayer(Rgba *layer, const Paint &paint, const Strip &strip, Rgba *target);
/// It may also change the pixels that a vector reaches past the end.
void swapRedAndBlue(std::span<Rgba> pixels);

} // namespace furiko
