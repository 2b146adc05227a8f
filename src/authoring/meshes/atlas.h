#pragma once

#include "furiko/authoring/mesher.h"
#include "furiko/core/progress.h"
#include "furiko/document/generators.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// A layer that is to become a mesh.
struct Cutout {
    /// Also gives the source its digest and its painted area.
    void setImage(Image pixels);

    SourceLayer source; ///< Its place on the canvas must be filled in.
    std::string name;
    int folder = noIndex;
    Image image;
    float density = 0; ///< If it is not that of the others.
    bool namesBasesByPath = false;
    /// A pixel of the canvas that its mesh was made on, times `scale` and plus `shift`, is one of the present
    /// canvas.
    float scale = 1;
    Vec2 shift;
    /// In the canvas's pixels. pack() makes one if it is empty.
    Tiling mesh;

    /// Another mesh that shows the same layer.
    struct Duplicate {
        std::string id;
        Tiling mesh; ///< In the canvas's pixels. If it is empty, it gets the vertices of the layer's own.

        /// Whether it still has the vertices of the layer's own mesh. It may have been flipped.
        bool isLike(const Tiling &own) const
        {
            return mesh.points == own.points && mesh.triangles.size() == own.triangles.size();
        }
    };
    std::vector<Duplicate> duplicates;

    // What pack() adds, with the rest of the source.
    int texture = 0;
};

/// Meshes the layers, and packs them into the smallest textures in which no mesh reaches another's paint.
/// Their images move there. Throws Error if one is too large for any texture.
Textures pack(std::span<Cutout> cutouts, Vec2 canvasSize, float density, Progress &progress);

Vec2 sizeOf(const Texture &texture);

inline Vec2 scaledBy(Vec2 point, Vec2 factors)
{
    return {point.x * factors.x, point.y * factors.y};
}

/// A source's pixels, back out of its texture.
Image imageOf(const SourceLayer &source, const Texture &texture);

/// Where a mesh's vertices were on the canvas, in pixels, before anything moved them.
std::vector<Vec2> drawnPoints(const SourceLayer &source, const Mesh &mesh, const Texture &texture);

} // namespace furiko
