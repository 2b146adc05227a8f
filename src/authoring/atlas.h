#pragma once

#include "furiko/authoring/mesher.h"
#include "furiko/core/progress.h"
#include "furiko/document/recipes.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// A layer that is to become a mesh.
struct Cutout {
    SourceLayer source; ///< Its place on the canvas must be filled in.
    const Image *image = nullptr;

    // What pack() adds, with the rest of the source.
    int texture = 0;
    std::vector<Vec2> points; ///< In the canvas's pixels.
    std::vector<Vec2> uvs;
    std::vector<Triangle> triangles;
};

/// Meshes the layers, and packs them into square textures such that no mesh reaches another's paint.
/// Throws Error if one is too large for any texture.
Textures pack(std::span<Cutout> cutouts, Vec2 canvasSize, float density, Progress &progress);

/// A source's pixels, back out of its texture.
Image imageOf(const SourceLayer &source, const Texture &texture);

/// Where a mesh's vertices were on the canvas, in pixels, before anything moved them.
std::vector<Vec2> drawnPoints(const SourceLayer &source, const Mesh &mesh, const Texture &texture);

} // namespace furiko
