#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// In the pixels of the image that it was made for, from its top left corner.
struct Tiling {
    std::vector<Vec2> points;
    std::vector<Triangle> triangles; ///< All face front.
};

/// Triangles with sides of about `spacing`, and no angle under 20°, that follow the outline and cover every
/// pixel that is not blank.
Tiling meshOver(const Image &image, float spacing);

/// For each pixel, whether a triangle holds its middle.
std::vector<bool> coverOf(const Image &image, const Tiling &tiling);
/// How many pixels that are not faint lie outside all of its triangles, and how many inside.
std::pair<int, int> paintOutsideAndInside(const Image &image, const Tiling &tiling);

} // namespace furiko
