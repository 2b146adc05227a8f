#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// Holds triangles over an image. Points are in the image's pixels, from its top left corner.
struct Tiling {
    std::vector<Vec2> points;
    std::vector<Triangle> triangles; ///< All triangles face front.
};

/// Returns triangles that follow the outline and cover every pixel that is not blank. Their sides are about
/// `spacing` long, and no angle is under 20°.
Tiling meshOver(const Image &image, float spacing);

/// Returns, for each pixel, whether a triangle contains its centre.
std::vector<bool> coverOf(const Image &image, const Tiling &tiling);
/// Counts the pixels that are not faint: first those outside all triangles, and then those inside.
std::pair<int, int> paintOutsideAndInside(const Image &image, const Tiling &tiling);

} // namespace furiko
