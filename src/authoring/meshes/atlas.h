#pragma once

#include "furiko/authoring/mesher.h"
#include "furiko/core/progress.h"
#include "furiko/document/generators.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// A cutout holds a layer of the art while it is made into a mesh.
struct Cutout {
    /// Sets the image, and computes the source's digest and painted area from it.
    void setImage(Image pixels);

    SourceLayer source; ///< Its place on the canvas must be filled in.
    std::string name;
    int folder = noIndex;
    Image image;
    float density = 0; ///< A positive value overrides the density that pack() is given.
    bool namesBasesByPath = false;
    /// `point * scale + shift` maps the canvas that the mesh was made on to the present canvas.
    float scale = 1;
    Vec2 shift;
    /// The points are in the canvas's pixels. pack() makes a mesh if this one is empty.
    Tiling mesh;

    /// A duplicate is another mesh that shows the same layer.
    struct Duplicate {
        std::string id;
        Tiling mesh; ///< The points are in the canvas's pixels. An empty mesh gets the layer's vertices.

        /// Returns whether the duplicate still has the vertices of the layer's own mesh, flipped or not.
        bool isLike(const Tiling &own) const
        {
            return mesh.points == own.points && mesh.triangles.size() == own.triangles.size();
        }
    };
    std::vector<Duplicate> duplicates;

    int texture = 0; ///< pack() sets this, and the source's place in that texture.
};

/// Meshes the layers, and packs them into the smallest textures in which no mesh reaches another's paint.
/// The cutouts' images are moved into the textures. Throws Error if a layer is too large for any texture.
Textures pack(std::span<Cutout> cutouts, Vec2 canvasSize, float density, Progress &progress);

Vec2 sizeOf(const Texture &texture);

inline Vec2 scaledBy(Vec2 point, Vec2 factors)
{
    return {point.x * factors.x, point.y * factors.y};
}

/// Copies a layer's pixels back out of its texture.
Image imageOf(const SourceLayer &source, const Texture &texture);

/// Returns where a mesh's vertices were on the canvas, in pixels, before anything moved them.
std::vector<Vec2> drawnPoints(const SourceLayer &source, const Mesh &mesh, const Texture &texture);

} // namespace furiko
