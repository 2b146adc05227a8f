#pragma once

#include "atlas.h"
#include "furiko/rig/art.h"

namespace furiko {

/// The painted layers of a drawing as cutouts, from the bottom. They point into the art.
struct LayerCutouts {
    /// Throws Error if nothing is painted.
    LayerCutouts(const Art &art, const std::filesystem::path &source);

    std::vector<Cutout> cutouts;
    std::vector<int> layers; ///< That of each.
};

/// A packed cutout as a mesh in model space with no keys, looking as its layer and its folders say.
Mesh meshOfLayer(const Cutout &cutout, const Art &art, int layer, const Canvas &canvas);

/// The cutouts that a layer is clipped to.
std::vector<int> clippingCutouts(const LayerCutouts &all, const Art &art, int layer);

inline Vec2 toModelUnits(Vec2 pixel, const Canvas &canvas)
{
    return (pixel - canvas.origin) / canvas.pixelsPerUnit;
}

} // namespace furiko
